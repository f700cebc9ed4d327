package net.fabricmc.fabric.api.event.lifecycle.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;

@Source("FabricMC/fabric-api@49ab7ab3")
public final class ServerLevelEvents {
    @Seen
    public static final Event<ServerLevelEvents.Load> LOAD = null;

    @Seen
    public static final Event<ServerLevelEvents.Unload> UNLOAD = null;

    public interface Load {
        @Seen
        void onLevelLoad(MinecraftServer server, ServerLevel level);
    }

    public interface Unload {
        @Seen
        void onLevelUnload(MinecraftServer server, ServerLevel level);
    }
}
