package net.fabricmc.fabric.api.networking.v1;

import doubles.Channel;
import java.util.HashMap;
import java.util.Map;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerPlayer;

public final class ServerPlayNetworking {
    private static final Map<Object, PlayPayloadHandler<?>> HANDLERS = new HashMap<>();

    public static boolean canSend(ServerPlayer player, CustomPacketPayload.Type<?> type) {
        return player.equals(ClientPlayNetworking.player);
    }

    public static void send(ServerPlayer player, CustomPacketPayload payload) {
        if (!canSend(player, payload.type())) {
            throw new AssertionError("a payload was sent to a client without the mod");
        }
        ClientPlayNetworking.receive(Channel.TO_CLIENT.carry(payload));
    }

    public static <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, PlayPayloadHandler<T> handler) {
        return HANDLERS.putIfAbsent(type, handler) == null;
    }

    @SuppressWarnings("unchecked")
    public static void receive(ServerPlayer from, CustomPacketPayload payload) {
        from.server()
                .execute(() -> ((PlayPayloadHandler<CustomPacketPayload>) HANDLERS.get(payload.type()))
                        .receive(payload, () -> from));
    }

    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        void receive(T payload, Context context);
    }

    public interface Context {
        ServerPlayer player();
    }
}
