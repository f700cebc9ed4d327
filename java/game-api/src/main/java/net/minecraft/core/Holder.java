package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface Holder<T> {
    @Seen(line = 17)
    T value();

    class Reference<T> implements Holder<T> {
        @Seen(line = 163)
        public native T value();
    }
}
