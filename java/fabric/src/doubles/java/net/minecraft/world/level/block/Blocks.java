package net.minecraft.world.level.block;

import net.minecraft.core.BlockPos;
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
    public static final Block TRIPWIRE = new Block("minecraft:tripwire", 0, VoxelShape.NONE);
    public static final Block PRESSURE_PLATE = new Block("minecraft:stone_pressure_plate", 0.5f, VoxelShape.NONE);
    public static final Block DOOR_BOTTOM = door("lower", 1);
    public static final Block DOOR_TOP = door("upper", -1);

    private static Block door(String half, int toOtherHalf) {
        return new Block("minecraft:oak_door", 3, new VoxelShape(new AABB(0.8125, 0, 0, 1, 1, 1))).with(door -> {
            door.variant = "[facing=west,half=" + half + "]";
            door.support = new BlockPos(0, -1, 0);
            door.otherHalf = new BlockPos(0, toOtherHalf, 0);
        });
    }
}
