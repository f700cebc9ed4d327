package net.minecraft.world.level.chunk;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ChunkPos;

@Source(Source.GAME)
public abstract class ChunkAccess implements BlockGetter {
    @Seen(line = 158)
    public native LevelChunkSection[] getSections();

    @Seen(line = 196)
    public native ChunkPos getPos();
}
