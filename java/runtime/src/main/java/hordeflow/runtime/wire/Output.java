package hordeflow.runtime.wire;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Writes a request into a direct buffer, which grows to fit. */
public final class Output {
    /** Seven bits to a byte. */
    private static final int LONGEST_NUMBER = 10;

    private ByteBuffer buffer = allocate(1 << 16);

    static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The message fills the buffer from its start to its position, until the next call. */
    public ByteBuffer encode(Message<?> message) {
        buffer.clear();
        message.write(this);
        return buffer;
    }

    private ByteBuffer withRoom(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = allocate(Math.multiplyExact(2, buffer.capacity() + bytes)).put(buffer.flip());
        }
        return buffer;
    }

    void putByte(byte value) {
        withRoom(1).put(value);
    }

    void putBoolean(boolean value) {
        putByte((byte) (value ? 1 : 0));
    }

    /** A value out of range becomes the nearest one in it. */
    void putUnsignedByte(int value) {
        putByte((byte) Math.clamp(value, 0, 255));
    }

    void putUnsigned(int value) {
        putUnsignedLong(Integer.toUnsignedLong(value));
    }

    void putSigned(int value) {
        putSignedLong(value);
    }

    void putUnsignedLong(long value) {
        ByteBuffer bytes = withRoom(LONGEST_NUMBER);
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes.put((byte) (rest | 0x80));
        }
        bytes.put((byte) rest);
    }

    void putSignedLong(long value) {
        putUnsignedLong((value << 1) ^ (value >> 63));
    }

    void putFloat(float value) {
        withRoom(Float.BYTES).putFloat(value);
    }

    void putDouble(double value) {
        withRoom(Double.BYTES).putDouble(value);
    }

    void putString(String value) {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        putUnsigned(bytes.length);
        withRoom(bytes.length).put(bytes);
    }
}
