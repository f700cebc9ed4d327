package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class Vec3i {
    @Seen(line = 65)
    public native int getX();

    @Seen(line = 69)
    public native int getY();

    @Seen(line = 73)
    public native int getZ();
}
