package io.netty.buffer;

import java.nio.ByteBuffer;

public final class Unpooled {
    /** As in Netty, the array counts as written. */
    public static ByteBuf wrappedBuffer(byte[] array) {
        return new ByteBuf(ByteBuffer.wrap(array).position(array.length));
    }
}
