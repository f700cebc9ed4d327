package hordeflow.fabric.host;

import hordeflow.fabric.HordeflowMod;
import java.util.Objects;
import net.fabricmc.fabric.api.attachment.v1.AttachmentRegistry;
import net.fabricmc.fabric.api.attachment.v1.AttachmentSyncPredicate;
import net.fabricmc.fabric.api.attachment.v1.AttachmentTarget;
import net.fabricmc.fabric.api.attachment.v1.AttachmentType;
import net.minecraft.network.codec.ByteBufCodecs;
import net.minecraft.world.entity.Entity;

/** The one synced boolean of the cling pose. It is never saved, and goes only to clients that have the mod. */
public final class ClingFlag {
    private static final AttachmentType<Boolean> CLINGING = AttachmentRegistry.create(
            HordeflowMod.id("clinging"),
            builder -> builder.syncWith(ByteBufCodecs.BOOL, AttachmentSyncPredicate.all()));

    private ClingFlag() {}

    /** Must come before any client connects. Initialising this class does the work. */
    public static void register() {}

    public static boolean isSet(Entity entity) {
        return Objects.equals(((AttachmentTarget) entity).getAttached(CLINGING), true);
    }

    static void set(Entity entity, boolean clinging) {
        ((AttachmentTarget) entity).setAttached(CLINGING, clinging ? Boolean.TRUE : null);
    }
}
