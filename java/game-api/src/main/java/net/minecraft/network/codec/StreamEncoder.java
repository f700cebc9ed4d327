package net.minecraft.network.codec;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface StreamEncoder<O, T> {
    @Seen(line = 5)
    void encode(O output, T value);
}
