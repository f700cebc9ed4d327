package net.fabricmc.fabric.api.networking.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

@Source("FabricMC/fabric-api@056aa0ed")
public interface PayloadTypeRegistry<B extends FriendlyByteBuf> {
    @Seen
    static PayloadTypeRegistry<RegistryFriendlyByteBuf> clientboundPlay() {
        throw new AbstractMethodError();
    }

    @Seen
    static PayloadTypeRegistry<RegistryFriendlyByteBuf> serverboundPlay() {
        throw new AbstractMethodError();
    }

    @Seen
    <T extends CustomPacketPayload> CustomPacketPayload.TypeAndCodec<? super B, T> register(
            CustomPacketPayload.Type<T> type, StreamCodec<? super B, T> codec);
}
