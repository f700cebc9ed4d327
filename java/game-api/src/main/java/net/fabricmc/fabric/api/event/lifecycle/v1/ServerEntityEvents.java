package net.fabricmc.fabric.api.event.lifecycle.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;

@Source("FabricMC/fabric-api@0d57cfde; in use at 3426882b")
public final class ServerEntityEvents {
    @Seen
    public static final Event<ServerEntityEvents.Load> ENTITY_LOAD = null;

    @Seen
    public static final Event<ServerEntityEvents.Unload> ENTITY_UNLOAD = null;

    public interface Load {
        @Seen
        void onLoad(Entity entity, ServerLevel level);
    }

    public interface Unload {
        @Seen
        void onUnload(Entity entity, ServerLevel level);
    }
}
