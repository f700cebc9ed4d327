package net.minecraft.core.particles;

import hordeflow.signature.Source;

@Source(Source.GAME)
public class SimpleParticleType implements ParticleOptions {}
