package net.fabricmc.fabric.api.event.lifecycle.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;

public final class ServerLevelEvents {
    public static final Event<ServerLevelEvents.Load> LOAD = new Event<>();

    public static final Event<ServerLevelEvents.Unload> UNLOAD = new Event<>();

    public interface Load {
        void onLevelLoad(MinecraftServer server, ServerLevel level);
    }

    public interface Unload {
        void onLevelUnload(MinecraftServer server, ServerLevel level);
    }
}
