package net.minecraft.world.level.material;

import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;

/** Spreads down, or else sideways for seven blocks, and recedes a level at a time once nothing feeds it. */
public final class WaterFluid extends Fluid {
    public static final WaterFluid INSTANCE = new WaterFluid();
    public static final int TICK_DELAY = 5;

    private static final List<Direction> SIDES =
            List.of(Direction.NORTH, Direction.SOUTH, Direction.WEST, Direction.EAST);
    private static final int DRY = 8;

    private WaterFluid() {}

    public void tick(ServerLevel level, BlockPos at) {
        int distance = distanceAt(level, at) == 0 ? 0 : distanceFromFeeders(level, at);
        if (distance >= DRY) {
            level.setBlockAndUpdate(at, Blocks.AIR.defaultBlockState());
            return;
        }
        level.setBlockAndUpdate(at, Blocks.WATER_LEVELS.get(distance).defaultBlockState());
        BlockPos below = Direction.DOWN.from(at);
        if (isOpen(level, below)) {
            spreadTo(level, below, 1);
        } else if (distance + 1 < DRY) {
            SIDES.forEach(side -> spreadTo(level, side.from(at), distance + 1));
        }
    }

    private static int distanceAt(ServerLevel level, BlockPos at) {
        int distance = Blocks.WATER_LEVELS.indexOf(level.getBlockState(at).getBlock());
        return distance < 0 ? DRY : distance;
    }

    private static int distanceFromFeeders(ServerLevel level, BlockPos at) {
        if (distanceAt(level, Direction.UP.from(at)) < DRY) {
            return 1;
        }
        return 1
                + SIDES.stream()
                        .mapToInt(side -> distanceAt(level, side.from(at)))
                        .min()
                        .orElseThrow();
    }

    private static boolean isOpen(ServerLevel level, BlockPos at) {
        return level.getBlockState(at).getBlock().shape.toAabbs().isEmpty();
    }

    /** As in the game, what is washed away drops before the water replaces it. */
    private static void spreadTo(ServerLevel level, BlockPos at, int distance) {
        if (isOpen(level, at) && distanceAt(level, at) == DRY) {
            Block.dropResources(level.getBlockState(at), level, at, null);
            level.setBlockAndUpdate(at, Blocks.WATER_LEVELS.get(distance).defaultBlockState());
        }
    }
}
