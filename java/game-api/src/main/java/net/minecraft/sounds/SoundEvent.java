package net.minecraft.sounds;

import hordeflow.signature.Source;

@Source(Source.GAME)
public final class SoundEvent {}
