package net.minecraft.network.codec;

public interface StreamCodec<B, V> extends StreamEncoder<B, V>, StreamDecoder<B, V> {
    static <B, V> StreamCodec<B, V> of(StreamEncoder<B, V> encoder, StreamDecoder<B, V> decoder) {
        return new StreamCodec<>() {
            @Override
            public void encode(B output, V value) {
                encoder.encode(output, value);
            }

            @Override
            public V decode(B input) {
                return decoder.decode(input);
            }
        };
    }
}
