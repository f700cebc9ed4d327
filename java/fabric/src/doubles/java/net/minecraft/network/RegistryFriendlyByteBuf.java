package net.minecraft.network;

import io.netty.buffer.ByteBuf;

public class RegistryFriendlyByteBuf extends FriendlyByteBuf {
    public RegistryFriendlyByteBuf(ByteBuf source) {
        super(source);
    }
}
