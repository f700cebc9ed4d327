package net.minecraft.network;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import io.netty.buffer.ByteBuf;

@Source(Source.GAME)
public class FriendlyByteBuf extends ByteBuf {
    @Seen(line = 80)
    public FriendlyByteBuf(ByteBuf source) {}

    @Seen(line = 485)
    public native int readVarInt();

    @Seen(line = 511)
    public native FriendlyByteBuf writeVarInt(int value);

    @Seen(line = 568)
    public native String readUtf(int maxLength);

    @Seen(line = 576)
    public native FriendlyByteBuf writeUtf(String value, int maxLength);

    @Seen(line = 760)
    public native int writerIndex();

    @Seen(line = 809)
    public native FriendlyByteBuf clear();

    @Seen(line = 1125)
    public native boolean readBoolean();

    @Seen(line = 1220)
    public native double readDouble();

    @Seen(line = 1299)
    public native FriendlyByteBuf writeBoolean(boolean value);

    @Seen(line = 1359)
    public native FriendlyByteBuf writeDouble(double value);

    // Only for the subclasses here.
    protected FriendlyByteBuf() {}
}
