package net.minecraft.world.level.gamerules;

import hordeflow.signature.Source;

@Source(Source.GAME)
public final class GameRule<T> {}
