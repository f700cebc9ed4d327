package net.minecraft.network.codec;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import io.netty.buffer.ByteBuf;

@Source(Source.GAME)
public interface ByteBufCodecs {
    @Seen(line = 56)
    StreamCodec<ByteBuf, Boolean> BOOL = null;
}
