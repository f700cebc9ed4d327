package net.minecraft.world.level.chunk;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;

/** Starts as stone up to y = 63. */
public class LevelChunk extends ChunkAccess {
    private final Level level;
    private final Map<BlockPos, BlockEntity> blockEntities = new HashMap<>();

    @SuppressWarnings("this-escape")
    public LevelChunk(Level level, ChunkPos at) {
        super(at);
        this.level = level;
        for (int y = Level.MIN_Y; y < 64; y += 16) {
            Arrays.fill(cellsAt(y), Block.getId(Blocks.STONE.defaultBlockState()));
        }
    }

    public Level getLevel() {
        return level;
    }

    public BlockState getBlockState(BlockPos at) {
        return Block.stateById(cellsAt(at.getY())[index(at)]);
    }

    public BlockState setBlockState(BlockPos at, BlockState state, int flags) {
        BlockState old = getBlockState(at);
        loadBlock(at, state);
        return old.equals(state) ? null : old;
    }

    /** Sets a block as loading the chunk does, which no hook sees. */
    public void loadBlock(BlockPos at, BlockState state) {
        cellsAt(at.getY())[index(at)] = Block.getId(state);
    }

    public BlockEntity getBlockEntity(BlockPos at) {
        return getBlockState(at).hasBlockEntity() ? blockEntities.computeIfAbsent(at, _ -> new BlockEntity()) : null;
    }

    private int[] cellsAt(int y) {
        return getSections()[(y - Level.MIN_Y) >> 4].getStates().cells;
    }

    private static int index(BlockPos at) {
        return (at.getY() & 15) * 256 + (at.getZ() & 15) * 16 + (at.getX() & 15);
    }
}
