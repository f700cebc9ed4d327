package net.fabricmc.fabric.api.event.lifecycle.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.chunk.LevelChunk;

public final class ServerChunkEvents {
    public static final Event<ServerChunkEvents.Unload> CHUNK_UNLOAD = new Event<>();

    public interface Unload {
        void onChunkUnload(ServerLevel level, LevelChunk chunk);
    }
}
