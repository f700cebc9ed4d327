package net.minecraft.world.level.material;

import hordeflow.signature.Source;

@Source(Source.GAME)
public abstract class Fluid {}
