package net.minecraft.world.level.block;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.item.ItemInstance;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.LevelAccessor;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public class Block extends BlockBehaviour {
    @Seen(line = 127)
    public static native int getId(BlockState blockState);

    @Seen(line = 136)
    public static native BlockState stateById(int idWithData);

    @Seen(line = 201)
    public static native BlockState updateFromNeighbourShapes(BlockState state, LevelAccessor level, BlockPos pos);

    @Seen(line = 369)
    public static native List<ItemStack> getDrops(
            BlockState state,
            ServerLevel level,
            BlockPos pos,
            @Nullable BlockEntity blockEntity,
            @Nullable Entity breaker,
            ItemInstance tool);

    @Seen(line = 502)
    public native float getSpeedFactor();

    @Seen(line = 506)
    public native float getJumpFactor();

    @Seen(line = 542)
    public final native BlockState defaultBlockState();
}
