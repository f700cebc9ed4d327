package net.minecraft.network.codec;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface StreamDecoder<I, T> {
    @Seen(line = 5)
    T decode(I input);
}
