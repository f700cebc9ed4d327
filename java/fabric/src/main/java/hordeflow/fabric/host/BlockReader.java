package hordeflow.fabric.host;

import hordeflow.fabric.HordeflowMod;
import hordeflow.runtime.Config;
import hordeflow.runtime.wire.Aabb;
import hordeflow.runtime.wire.BlockTraits;
import hordeflow.runtime.wire.Fluid;
import hordeflow.runtime.wire.Harm;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.Identifier;
import net.minecraft.tags.BlockTags;
import net.minecraft.tags.FluidTags;
import net.minecraft.tags.TagKey;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.FallingBlock;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.BlockStateProperties;
import net.minecraft.world.level.block.state.properties.DoubleBlockHalf;
import net.minecraft.world.level.block.state.properties.SpeleothemThickness;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;

/** Reads the traits of a block state from its tags and its real shape. */
final class BlockReader {
    private static final TagKey<Block> HURTS_ON_TOUCH =
            TagKey.create(Registries.BLOCK, HordeflowMod.id("hurts_on_touch"));
    private static final TagKey<Block> HURTS_UNDERFOOT =
            TagKey.create(Registries.BLOCK, HordeflowMod.id("hurts_underfoot"));
    private static final TagKey<Block> UNBREAKABLE = TagKey.create(Registries.BLOCK, HordeflowMod.id("unbreakable"));
    private static final TagKey<Block> WEAK = TagKey.create(Registries.BLOCK, HordeflowMod.id("weak"));
    private static final float WEAK_HARDNESS = 0.25f;
    /** The game applies this when a body enters a web, and has no getter for it. */
    private static final float COBWEB_PACE = 0.25f;

    private BlockReader() {}

    static void describe(BlockState state, Config config, BlockTraits traits) {
        // Without a level, so that no block's code can load a chunk.
        for (AABB shape : state.getCollisionShape(EmptyBlockGetter.INSTANCE, BlockPos.ZERO)
                .toAabbs()) {
            Aabb box = traits.boxes.add();
            box.min.set(shape.minX, shape.minY, shape.minZ);
            box.max.set(shape.maxX, shape.maxY, shape.maxZ);
        }
        Block block = state.getBlock();
        traits.hardness = state.getDestroySpeed(EmptyBlockGetter.INSTANCE, BlockPos.ZERO);
        traits.needsTool = state.requiresCorrectToolForDrops();
        if (state.is(WEAK)) {
            traits.hardness *= WEAK_HARDNESS;
            traits.needsTool = false;
        }
        traits.fluid = fluid(state.getFluidState());
        traits.harm = harm(state);
        traits.pace = block.equals(Blocks.COBWEB) ? COBWEB_PACE : block.getSpeedFactor();
        traits.sticky = block.getJumpFactor() < 1;
        traits.replaceable = state.canBeReplaced();
        traits.falls = block instanceof FallingBlock;
        traits.climbable = state.is(BlockTags.CLIMBABLE);
        traits.hatch = state.is(BlockTags.TRAPDOORS) && state.getValueOrElse(BlockStateProperties.OPEN, false);
        traits.upperHalf = state.is(BlockTags.DOORS)
                && state.getValueOrElse(BlockStateProperties.DOUBLE_BLOCK_HALF, DoubleBlockHalf.LOWER)
                        == DoubleBlockHalf.UPPER;
        traits.blockEntity = state.hasBlockEntity();
        traits.isProtected = state.is(UNBREAKABLE) || config.listsProtect(entry -> covers(entry, state));
        traits.toll = config.blockCost(entry -> covers(entry, state));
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

    private static Harm harm(BlockState state) {
        // A campfire that is out does no harm.
        if (state.is(HURTS_ON_TOUCH) && state.getValueOrElse(BlockStateProperties.LIT, true)) {
            return Harm.TOUCH;
        }
        boolean spike = state.getBlock().equals(Blocks.POINTED_DRIPSTONE)
                && state.getValueOrElse(BlockStateProperties.VERTICAL_DIRECTION, Direction.DOWN) == Direction.UP
                && state.getValueOrElse(BlockStateProperties.SPELEOTHEM_THICKNESS, SpeleothemThickness.BASE)
                        == SpeleothemThickness.TIP;
        return spike || state.is(HURTS_UNDERFOOT) ? Harm.TREAD : Harm.NONE;
    }

    private static boolean covers(String entry, BlockState state) {
        if (!entry.startsWith("#")) {
            return name(state).equals(entry);
        }
        Identifier tag = Identifier.tryParse(entry.substring(1));
        return tag != null && state.is(TagKey.create(Registries.BLOCK, tag));
    }
}
