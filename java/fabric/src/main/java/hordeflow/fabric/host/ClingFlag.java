package hordeflow.fabric.host;

import hordeflow.fabric.HordeflowMod;
import java.util.Objects;
import net.fabricmc.fabric.api.attachment.v1.AttachmentRegistry;
import net.fabricmc.fabric.api.attachment.v1.AttachmentTarget;
import net.fabricmc.fabric.api.attachment.v1.AttachmentType;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;
import net.fabricmc.fabric.api.networking.v1.ServerPlayNetworking;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;

/**
 * Tells the clients that have the mod whether a zombie is clinging. Nothing is saved. Fabric could sync the attachment
 * itself, but it would log a warning for each client that joins without the mod.
 */
public record ClingFlag(int zombie, boolean clinging) implements CustomPacketPayload {
    public static final CustomPacketPayload.Type<ClingFlag> TYPE =
            new CustomPacketPayload.Type<>(HordeflowMod.id("cling"));

    private static final StreamCodec<FriendlyByteBuf, ClingFlag> CODEC = StreamCodec.of(
            (out, flag) -> out.writeVarInt(flag.zombie).writeBoolean(flag.clinging),
            in -> new ClingFlag(in.readVarInt(), in.readBoolean()));

    private static final AttachmentType<Boolean> CLINGING =
            AttachmentRegistry.create(HordeflowMod.id("clinging"), _ -> {});

    public static void register() {
        PayloadTypeRegistry.clientboundPlay().register(TYPE, CODEC);
    }

    public static boolean isSet(Entity entity) {
        return Objects.equals(((AttachmentTarget) entity).getAttached(CLINGING), true);
    }

    /** Stores the flag on the entity. Both the server and the client call this method. */
    public void applyTo(Entity entity) {
        ((AttachmentTarget) entity).setAttached(CLINGING, clinging ? Boolean.TRUE : null);
    }

    /** Sends the flag to the level's players who have the mod. A client that does not see the zombie ignores it. */
    void broadcast(ServerLevel level) {
        for (ServerPlayer player : level.players()) {
            if (ServerPlayNetworking.canSend(player, TYPE)) {
                ServerPlayNetworking.send(player, this);
            }
        }
    }

    @Override
    public CustomPacketPayload.Type<ClingFlag> type() {
        return TYPE;
    }
}
