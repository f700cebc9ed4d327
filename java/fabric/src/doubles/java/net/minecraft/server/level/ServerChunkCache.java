package net.minecraft.server.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.chunk.LevelChunk;

public class ServerChunkCache {
    public final Map<ChunkPos, LevelChunk> loaded = new HashMap<>();
    /** Chunks that were loaded by a read or a write, in order. */
    public final List<ChunkPos> loadedByAccident = new ArrayList<>();

    private final Thread thread = Thread.currentThread();

    public LevelChunk getChunkNow(int x, int z) {
        if (!thread.equals(Thread.currentThread())) {
            throw new AssertionError("the world was read off the server thread");
        }
        return loaded.get(new ChunkPos(x, z));
    }
}
