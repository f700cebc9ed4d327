package net.minecraft.network.codec;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface StreamCodec<B, V> extends StreamEncoder<B, V>, StreamDecoder<B, V> {
    @Seen(line = 21)
    static <B, V> StreamCodec<B, V> of(StreamEncoder<B, V> encoder, StreamDecoder<B, V> decoder) {
        throw new AbstractMethodError();
    }
}
