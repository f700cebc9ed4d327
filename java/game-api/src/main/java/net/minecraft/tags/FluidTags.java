package net.minecraft.tags;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.world.level.material.Fluid;

@Source(Source.GAME)
public final class FluidTags {
    @Seen(line = 8)
    public static final TagKey<Fluid> WATER = null;

    @Seen(line = 9)
    public static final TagKey<Fluid> LAVA = null;
}
