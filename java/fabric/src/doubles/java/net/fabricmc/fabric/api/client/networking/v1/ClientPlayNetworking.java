package net.fabricmc.fabric.api.client.networking.v1;

import doubles.Channel;
import java.util.HashMap;
import java.util.Map;
import net.fabricmc.fabric.api.networking.v1.ServerPlayNetworking;
import net.minecraft.client.Minecraft;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerPlayer;

public final class ClientPlayNetworking {
    /** Whom the one client with the mod plays, if it is connected. */
    public static ServerPlayer player;

    private static final Map<Object, PlayPayloadHandler<?>> HANDLERS = new HashMap<>();

    public static boolean canSend(CustomPacketPayload.Type<?> type) {
        return player != null;
    }

    public static void send(CustomPacketPayload payload) {
        ServerPlayNetworking.receive(player, Channel.TO_SERVER.carry(payload));
    }

    public static <T extends CustomPacketPayload> boolean registerGlobalReceiver(
            CustomPacketPayload.Type<T> type, PlayPayloadHandler<T> handler) {
        return HANDLERS.putIfAbsent(type, handler) == null;
    }

    @SuppressWarnings("unchecked")
    public static void receive(CustomPacketPayload payload) {
        Minecraft.getInstance()
                .execute(() -> ((PlayPayloadHandler<CustomPacketPayload>) HANDLERS.get(payload.type()))
                        .receive(payload, new Context() {}));
    }

    public interface PlayPayloadHandler<T extends CustomPacketPayload> {
        void receive(T payload, Context context);
    }

    public interface Context {}
}
