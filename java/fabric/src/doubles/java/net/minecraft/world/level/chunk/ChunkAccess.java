package net.minecraft.world.level.chunk;

import java.util.Arrays;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;

public abstract class ChunkAccess implements BlockGetter {
    private final ChunkPos at;
    private final LevelChunkSection[] sections = new LevelChunkSection[Level.HEIGHT / 16];

    ChunkAccess(ChunkPos at) {
        this.at = at;
        Arrays.setAll(sections, _ -> new LevelChunkSection());
    }

    public LevelChunkSection[] getSections() {
        return sections;
    }

    public ChunkPos getPos() {
        return at;
    }
}
