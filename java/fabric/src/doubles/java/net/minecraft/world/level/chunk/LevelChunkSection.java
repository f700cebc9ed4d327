package net.minecraft.world.level.chunk;

import net.minecraft.world.level.block.state.BlockState;

public class LevelChunkSection {
    private final PalettedContainer<BlockState> states = new PalettedContainer<>();

    public PalettedContainer<BlockState> getStates() {
        return states;
    }
}
