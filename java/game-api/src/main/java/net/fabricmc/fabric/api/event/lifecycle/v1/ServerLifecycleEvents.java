package net.fabricmc.fabric.api.event.lifecycle.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.packs.resources.CloseableResourceManager;

@Source("FabricMC/fabric-api@38c2ffb5")
public final class ServerLifecycleEvents {
    @Seen
    public static final Event<ServerLifecycleEvents.ServerStopping> SERVER_STOPPING = null;

    @Seen
    public static final Event<ServerLifecycleEvents.BeforeSave> BEFORE_SAVE = null;

    @Seen
    public static final Event<ServerLifecycleEvents.EndDataPackReload> END_DATA_PACK_RELOAD = null;

    public interface ServerStopping {
        @Seen
        void onServerStopping(MinecraftServer server);
    }

    public interface BeforeSave {
        @Seen
        void onBeforeSave(MinecraftServer server, boolean flush, boolean force);
    }

    public interface EndDataPackReload {
        @Seen
        void endDataPackReload(MinecraftServer server, CloseableResourceManager resourceManager, boolean success);
    }
}
