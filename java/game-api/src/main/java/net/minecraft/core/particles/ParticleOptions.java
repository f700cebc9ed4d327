package net.minecraft.core.particles;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface ParticleOptions {}
