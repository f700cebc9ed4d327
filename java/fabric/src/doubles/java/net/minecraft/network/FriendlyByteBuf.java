package net.minecraft.network;

import io.netty.buffer.ByteBuf;
import java.nio.charset.StandardCharsets;

public class FriendlyByteBuf extends ByteBuf {
    public FriendlyByteBuf(ByteBuf source) {
        super(source.bytes);
    }

    @Override
    public FriendlyByteBuf clear() {
        super.clear();
        return this;
    }

    public boolean readBoolean() {
        return bytes.get() != 0;
    }

    public FriendlyByteBuf writeBoolean(boolean value) {
        bytes.put((byte) (value ? 1 : 0));
        return this;
    }

    public double readDouble() {
        return bytes.getDouble();
    }

    public FriendlyByteBuf writeDouble(double value) {
        bytes.putDouble(value);
        return this;
    }

    public int readVarInt() {
        int low = bytes.get();
        return low >= 0 ? low : (low & 0x7F) | (readVarInt() << 7);
    }

    public FriendlyByteBuf writeVarInt(int value) {
        int rest = value >>> 7;
        bytes.put((byte) ((value & 0x7F) | (rest == 0 ? 0 : 0x80)));
        return rest == 0 ? this : writeVarInt(rest);
    }

    public String readUtf(int maxLength) {
        byte[] text = new byte[readVarInt()];
        bytes.get(text);
        return within(new String(text, StandardCharsets.UTF_8), maxLength);
    }

    public FriendlyByteBuf writeUtf(String value, int maxLength) {
        byte[] text = within(value, maxLength).getBytes(StandardCharsets.UTF_8);
        writeVarInt(text.length).bytes.put(text);
        return this;
    }

    private static String within(String text, int maxLength) {
        if (text.length() > maxLength) {
            throw new IllegalArgumentException("the text is too long");
        }
        return text;
    }
}
