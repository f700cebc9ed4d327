package net.minecraft.world.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public final class ChunkPos {
    @Seen(line = 19)
    public native int x();

    @Seen(line = 19)
    public native int z();

    @Seen(line = 73)
    public static native long pack(int x, int z);
}
