package net.minecraft.world.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;

@Source(Source.GAME)
public interface LevelWriter {
    @Seen(line = 22)
    default boolean destroyBlock(BlockPos pos, boolean dropResources, Entity breaker) {
        throw new AbstractMethodError();
    }
}
