package hordeflow.runtime.wire;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Reads a reply from a direct buffer. */
public final class Input {
    private ByteBuffer buffer = Output.allocate(Output.INITIAL_BUFFER_BYTES);

    /** Returns the buffer for the library to fill. Its contents are lost if it must grow to hold {@code bytes}. */
    public ByteBuffer buffer(int bytes) {
        if (buffer.capacity() < bytes) {
            buffer = Output.allocate(Math.multiplyExact(2, bytes));
        }
        return buffer;
    }

    /** Fills in a message from the first {@code length} bytes, which it must use up. */
    public void decode(int length, Message<?> message) {
        buffer.clear().limit(length);
        message.read(this);
        if (buffer.hasRemaining()) {
            throw new IllegalStateException("the library does not match this jar: its reply is too long");
        }
    }

    byte getByte() {
        return buffer.get();
    }

    boolean getBoolean() {
        return buffer.get() != 0;
    }

    int getUnsignedByte() {
        return Byte.toUnsignedInt(buffer.get());
    }

    int getUnsigned() {
        return (int) getUnsignedLong();
    }

    int getSigned() {
        return (int) getSignedLong();
    }

    long getUnsignedLong() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = buffer.get();
            value |= (part & 0x7FL) << shift;
            if (part >= 0) {
                return value;
            }
        }
    }

    long getSignedLong() {
        long zigzag = getUnsignedLong();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    float getFloat() {
        return buffer.getFloat();
    }

    double getDouble() {
        return buffer.getDouble();
    }

    String getString() {
        byte[] bytes = new byte[getUnsigned()];
        buffer.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
