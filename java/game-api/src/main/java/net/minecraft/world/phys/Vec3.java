package net.minecraft.world.phys;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import hordeflow.signature.Unknown;

@Source(Source.GAME)
public class Vec3 {
    @Seen(line = 41)
    public final double x = (double) Unknown.value();

    @Seen(line = 42)
    public final double y = (double) Unknown.value();

    @Seen(line = 43)
    public final double z = (double) Unknown.value();

    @Seen(line = 65)
    public Vec3(double x, double y, double z) {}
}
