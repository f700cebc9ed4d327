package net.minecraft.core;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface Registry<T> extends HolderLookup<T> {}
