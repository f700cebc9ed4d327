package net.minecraft.world.level.chunk;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.world.level.block.state.BlockState;

@Source(Source.GAME)
public class LevelChunkSection {
    @Seen(line = 155)
    public native PalettedContainer<BlockState> getStates();
}
