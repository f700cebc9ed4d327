package net.minecraft.world.damagesource;

import hordeflow.signature.Source;

@Source(Source.GAME)
public final class DamageType {}
