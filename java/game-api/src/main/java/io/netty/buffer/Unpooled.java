package io.netty.buffer;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.NETTY)
public final class Unpooled {
    @Seen(line = 156)
    public static native ByteBuf wrappedBuffer(byte[] array);
}
