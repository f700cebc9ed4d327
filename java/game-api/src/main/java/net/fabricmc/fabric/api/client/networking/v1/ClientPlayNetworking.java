package net.fabricmc.fabric.api.client.networking.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

@Source("FabricMC/fabric-api@6c8c26ad")
public final class ClientPlayNetworking {
    @Seen
    public static native boolean canSend(CustomPacketPayload.Type<?> type);

    @Seen
    public static native void send(CustomPacketPayload payload);

    @Seen
    public static native <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, ClientPlayNetworking.PlayPayloadHandler<T> handler);

    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        @Seen
        void receive(T payload, ClientPlayNetworking.Context context);
    }

    public interface Context {}
}
