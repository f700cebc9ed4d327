package net.fabricmc.fabric.api.event.lifecycle.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.chunk.LevelChunk;

@Source("FabricMC/fabric-api@0d57cfde, and a 26.x copy of the file")
public final class ServerChunkEvents {
    @Seen
    public static final Event<ServerChunkEvents.Unload> CHUNK_UNLOAD = null;

    public interface Unload {
        @Seen
        void onChunkUnload(ServerLevel level, LevelChunk chunk);
    }
}
