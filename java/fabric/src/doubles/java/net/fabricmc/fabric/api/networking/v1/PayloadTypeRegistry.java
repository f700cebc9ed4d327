package net.fabricmc.fabric.api.networking.v1;

import doubles.Channel;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

public interface PayloadTypeRegistry<B extends FriendlyByteBuf> {
    static PayloadTypeRegistry<RegistryFriendlyByteBuf> clientboundPlay() {
        return Channel.TO_CLIENT;
    }

    static PayloadTypeRegistry<RegistryFriendlyByteBuf> serverboundPlay() {
        return Channel.TO_SERVER;
    }

    <T extends CustomPacketPayload> CustomPacketPayload.TypeAndCodec<? super B, T> register(
            CustomPacketPayload.Type<T> type, StreamCodec<? super B, T> codec);
}
