package net.minecraft.world.entity.item;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;

@Source(Source.GAME)
public abstract class FallingBlockEntity extends Entity {
    @Seen(line = 67)
    public boolean dropItem;

    @Seen(line = 92)
    public static native FallingBlockEntity fall(Level level, BlockPos pos, BlockState state);

    @Seen(line = 148)
    public native void tick();
}
