package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class BlockPos extends Vec3i {
    @Seen(line = 47)
    public static final BlockPos ZERO = null;

    @Seen(line = 58)
    public BlockPos(int x, int y, int z) {}
}
