package net.fabricmc.fabric.api.networking.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerPlayer;

@Source("FabricMC/fabric-api@0d57cfde")
public final class ServerPlayNetworking {
    @Seen
    public static native boolean canSend(ServerPlayer player, CustomPacketPayload.Type<?> type);

    @Seen
    public static native void send(ServerPlayer player, CustomPacketPayload payload);

    @Seen
    public static native <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, ServerPlayNetworking.PlayPayloadHandler<T> handler);

    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        @Seen
        void receive(T payload, ServerPlayNetworking.Context context);
    }

    public interface Context {
        @Seen
        ServerPlayer player();
    }
}
