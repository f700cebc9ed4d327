package net.minecraft.world.level;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface ItemLike {}
