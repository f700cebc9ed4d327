package net.minecraft.world.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface LevelReader extends BlockAndLightGetter, CollisionGetter, BlockGetter {
    @Seen(line = 71)
    default int getMinY() {
        throw new AbstractMethodError();
    }
}
