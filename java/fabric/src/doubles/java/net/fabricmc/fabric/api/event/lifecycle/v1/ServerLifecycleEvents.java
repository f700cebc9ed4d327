package net.fabricmc.fabric.api.event.lifecycle.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.packs.resources.CloseableResourceManager;

public final class ServerLifecycleEvents {
    public static final Event<ServerLifecycleEvents.ServerStopping> SERVER_STOPPING = new Event<>();

    public static final Event<ServerLifecycleEvents.BeforeSave> BEFORE_SAVE = new Event<>();

    public static final Event<ServerLifecycleEvents.EndDataPackReload> END_DATA_PACK_RELOAD = new Event<>();

    public interface ServerStopping {
        void onServerStopping(MinecraftServer server);
    }

    public interface BeforeSave {
        void onBeforeSave(MinecraftServer server, boolean flush, boolean force);
    }

    public interface EndDataPackReload {
        void endDataPackReload(MinecraftServer server, CloseableResourceManager resourceManager, boolean success);
    }
}
