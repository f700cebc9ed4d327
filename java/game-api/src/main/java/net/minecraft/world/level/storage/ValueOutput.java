package net.minecraft.world.level.storage;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface ValueOutput {}
