package net.minecraft.server.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.world.level.chunk.LevelChunk;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public class ServerChunkCache {
    @Seen(line = 178)
    public native @Nullable LevelChunk getChunkNow(int x, int z);
}
