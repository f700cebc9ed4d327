package net.minecraft.world.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.material.Fluid;

@Source(Source.GAME)
public interface ScheduledTickAccess {

    @Seen(line = 21)
    default void scheduleTick(BlockPos pos, Block type, int tickDelay) {
        throw new AbstractMethodError();
    }

    @Seen(line = 31)
    default void scheduleTick(BlockPos pos, Fluid type, int tickDelay) {
        throw new AbstractMethodError();
    }
}
