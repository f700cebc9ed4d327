package net.minecraft.tags;

import net.minecraft.world.level.material.Fluid;

public final class FluidTags {
    public static final TagKey<Fluid> WATER = new TagKey<>("minecraft:water");
    public static final TagKey<Fluid> LAVA = new TagKey<>("minecraft:lava");
}
