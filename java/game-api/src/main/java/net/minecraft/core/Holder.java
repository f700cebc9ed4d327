package net.minecraft.core;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface Holder<T> {
    class Reference<T> implements Holder<T> {}
}
