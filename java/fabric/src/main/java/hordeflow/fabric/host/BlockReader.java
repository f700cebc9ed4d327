package hordeflow.fabric.host;

import hordeflow.runtime.wire.Aabb;
import hordeflow.runtime.wire.BlockFacts;
import hordeflow.runtime.wire.Fluid;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.tags.FluidTags;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.BrushableBlock;
import net.minecraft.world.level.block.FallingBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;

/** Reads what the game says of a block state. The engine decides what that means. */
final class BlockReader {
    private BlockReader() {}

    static void describe(BlockState state, BlockFacts facts) {
        // The shape is read without a level, so that no block's code can load a chunk.
        for (AABB shape : state.getCollisionShape(EmptyBlockGetter.INSTANCE, BlockPos.ZERO)
                .toAabbs()) {
            Aabb box = facts.boxes.add();
            box.min.set(shape.minX, shape.minY, shape.minZ);
            box.max.set(shape.maxX, shape.maxY, shape.maxZ);
        }
        // A block's random offset is at its most negative at the origin.
        facts.maxOffset = Math.abs(state.getOffset(BlockPos.ZERO).x);
        Block block = state.getBlock();
        state.tags().forEach(tag -> facts.tags.add(tag.location().toString()));
        facts.hardness = state.getDestroySpeed(EmptyBlockGetter.INSTANCE, BlockPos.ZERO);
        facts.needsTool = state.requiresCorrectToolForDrops();
        facts.fluid = fluid(state.getFluidState());
        facts.speedFactor = block.getSpeedFactor();
        facts.jumpFactor = block.getJumpFactor();
        facts.replaceable = state.canBeReplaced();
        facts.falls = falls(state);
        facts.blockEntity = state.hasBlockEntity();
    }

    /**
     * Returns whether a block falls without support. The brushable blocks are suspicious sand and suspicious gravel.
     */
    static boolean falls(BlockState state) {
        return state.getBlock() instanceof FallingBlock || state.getBlock() instanceof BrushableBlock;
    }

    static String name(BlockState state) {
        return BuiltInRegistries.BLOCK.getKey(state.getBlock()).toString();
    }

    private static Fluid fluid(FluidState fluid) {
        if (fluid.is(FluidTags.LAVA)) {
            return Fluid.LAVA;
        }
        return fluid.is(FluidTags.WATER) ? Fluid.WATER : Fluid.NONE;
    }
}
