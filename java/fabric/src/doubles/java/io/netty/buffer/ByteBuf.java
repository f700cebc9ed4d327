package io.netty.buffer;

import java.nio.ByteBuffer;

public class ByteBuf {
    public final ByteBuffer bytes;

    public ByteBuf(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    public ByteBuf clear() {
        bytes.clear();
        return this;
    }

    public int writerIndex() {
        return bytes.position();
    }
}
