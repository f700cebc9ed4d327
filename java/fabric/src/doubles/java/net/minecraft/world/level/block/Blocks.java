package net.minecraft.world.level.block;

import java.util.Locale;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.properties.BlockStateProperties;
import net.minecraft.world.level.block.state.properties.DoubleBlockHalf;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

public class Blocks {
    public static final Block AIR = new Block("minecraft:air", 0, VoxelShape.NONE).with(air -> air.replaceable = true);
    public static final Block STONE =
            new Block("minecraft:stone", 1.5f, VoxelShape.CUBE).with(stone -> stone.needsTool = true);
    public static final Block DIRT = new Block("minecraft:dirt", 0.5f, VoxelShape.CUBE);
    public static final Block BEDROCK = new Block("minecraft:bedrock", -1, VoxelShape.CUBE);
    public static final Block CHEST =
            new Block("minecraft:chest", 2.5f, VoxelShape.CUBE).with(chest -> chest.blockEntity = true);
    public static final Block WALL_TORCH = new Block("minecraft:wall_torch", 0, VoxelShape.NONE).with(torch -> {
        torch.variant = "[facing=west]";
        torch.support = new BlockPos(1, 0, 0);
    });
    public static final Block DOOR_BOTTOM = door(DoubleBlockHalf.LOWER, 1);
    public static final Block DOOR_TOP = door(DoubleBlockHalf.UPPER, -1);
    public static final Block COBWEB = new Block("minecraft:cobweb", 4, VoxelShape.NONE);
    public static final Block POINTED_DRIPSTONE =
            new Block("minecraft:pointed_dripstone", 1.5f, new VoxelShape(new AABB(0.3, 0, 0.3, 0.7, 0.7, 0.7)));

    private static Block door(DoubleBlockHalf half, int toOtherHalf) {
        return new Block("minecraft:oak_door", 3, new VoxelShape(new AABB(0.8125, 0, 0, 1, 1, 1))).with(door -> {
            door.variant = "[facing=west,half=" + half.name().toLowerCase(Locale.ROOT) + "]";
            door.properties.put(BlockStateProperties.DOUBLE_BLOCK_HALF, half);
            door.support = new BlockPos(0, -1, 0);
            door.otherHalf = new BlockPos(0, toOtherHalf, 0);
        });
    }
}
