package net.minecraft.world.level.block.state;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.core.TypedInstance;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.LevelReader;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.SoundType;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.storage.loot.LootParams;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;

@Source(Source.GAME)
public abstract class BlockBehaviour {
    public abstract static class BlockStateBase extends StateHolder<Block, BlockState> implements TypedInstance<Block> {
        @Seen(line = 537)
        public native Block getBlock();

        @Seen(line = 650)
        public native float getDestroySpeed(BlockGetter level, BlockPos pos);

        @Seen(line = 686)
        public native VoxelShape getCollisionShape(BlockGetter level, BlockPos pos);

        @Seen(line = 718)
        public native Vec3 getOffset(BlockPos pos);

        @Seen(line = 790)
        public native List<ItemStack> getDrops(LootParams.Builder params);

        @Seen(line = 840)
        public native boolean canBeReplaced();

        @Seen(line = 844)
        public native boolean canSurvive(LevelReader level, BlockPos pos);

        @Seen(line = 589)
        public native boolean isAir();

        @Seen(line = 860)
        public native boolean hasBlockEntity();

        @Seen(line = 872)
        public native FluidState getFluidState();

        @Seen(line = 884)
        public native SoundType getSoundType();

        @Seen(line = 910)
        public native boolean requiresCorrectToolForDrops();
    }
}
