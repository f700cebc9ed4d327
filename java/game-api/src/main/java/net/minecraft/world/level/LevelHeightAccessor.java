package net.minecraft.world.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface LevelHeightAccessor {
    @Seen(line = 11)
    default int getMaxY() {
        throw new AbstractMethodError();
    }
}
