package io.netty.buffer;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.NETTY)
public abstract class ByteBuf {
    @Seen(line = 341)
    public abstract int writerIndex();

    @Seen(line = 467)
    public abstract ByteBuf clear();
}
