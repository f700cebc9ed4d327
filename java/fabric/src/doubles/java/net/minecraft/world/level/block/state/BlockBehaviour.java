package net.minecraft.world.level.block.state;

import doubles.Tags;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.TypedInstance;
import net.minecraft.tags.TagKey;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.LevelReader;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.SoundType;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.storage.loot.LootParams;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;

public abstract class BlockBehaviour {
    public abstract static class BlockStateBase extends StateHolder<Block, BlockState> implements TypedInstance<Block> {
        private final Block block;

        BlockStateBase(Block block) {
            this.block = block;
        }

        public VoxelShape getCollisionShape(BlockGetter level, BlockPos at) {
            if (block.shapeNeedsLevel && !(level instanceof Level)) {
                throw new ClassCastException("not a level");
            }
            return block.shape;
        }

        /** True of the origin alone. */
        public Vec3 getOffset(BlockPos at) {
            return new Vec3(-block.maxOffset, 0, -block.maxOffset);
        }

        /** A block drops itself, if its loot table's condition holds. */
        public List<ItemStack> getDrops(LootParams.Builder loot) {
            return block.dropsIf.test(loot) ? List.of(ItemStack.of(block)) : List.of();
        }

        public boolean canSurvive(LevelReader level, BlockPos at) {
            return ((Level) level).hasBlockAt(at, block.support);
        }

        public Block getBlock() {
            return block;
        }

        public FluidState getFluidState() {
            return new FluidState(block.fluid);
        }

        public float getDestroySpeed(BlockGetter level, BlockPos at) {
            return block.hardness;
        }

        public boolean isAir() {
            return getBlock().name.equals("minecraft:air");
        }

        public boolean hasBlockEntity() {
            return block.blockEntity;
        }

        public boolean canBeReplaced() {
            return block.replaceable;
        }

        public boolean requiresCorrectToolForDrops() {
            return block.needsTool;
        }

        public SoundType getSoundType() {
            return new SoundType(block.name);
        }

        @Override
        public Stream<TagKey<Block>> tags() {
            return Tags.holding(block.name).map(TagKey::new);
        }

        @Override
        public boolean is(TagKey<Block> tag) {
            return Tags.holds(tag.name(), block.name);
        }
    }
}
