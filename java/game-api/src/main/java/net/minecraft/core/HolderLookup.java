package net.minecraft.core;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface HolderLookup<T> {
    interface Provider extends HolderGetter.Provider {}
}
