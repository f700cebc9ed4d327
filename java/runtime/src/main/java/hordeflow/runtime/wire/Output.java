package hordeflow.runtime.wire;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Writes a request into a direct buffer, which grows to fit. */
public final class Output {
    static final int INITIAL_BUFFER_BYTES = 1 << 16;

    /** A varint holds seven bits in each byte, so a long takes at most this many. */
    private static final int MAX_VARINT_BYTES = 10;

    private ByteBuffer buffer = allocate(INITIAL_BUFFER_BYTES);

    static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /**
     * Encodes a message. It fills the returned buffer from the start to the position, and is valid until the next call.
     */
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

    /** Writes a byte, after clamping the value to the range from 0 to 255. */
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
        ByteBuffer bytes = withRoom(MAX_VARINT_BYTES);
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            bytes.put((byte) (rest | 0x80));
            rest >>>= 7;
        }
        bytes.put((byte) rest);
    }

    /** Writes a zigzag varint, in which numbers near zero are short whatever their sign. */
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
