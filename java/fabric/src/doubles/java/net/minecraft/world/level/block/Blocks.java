package net.minecraft.world.level.block;

import java.util.List;
import java.util.stream.IntStream;
import net.minecraft.core.BlockPos;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

public class Blocks {
    public static final Block AIR = new Block("minecraft:air", 0, VoxelShape.NONE).with(Blocks::makeEmpty);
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
    /** A source, and then flowing water at each distance from it. */
    public static final List<Block> WATER_LEVELS = IntStream.range(0, 8)
            .mapToObj(level -> water("[level=" + level + "]"))
            .toList();

    public static final Block WATER = WATER_LEVELS.getFirst();
    public static final Block SNOW = new Block("minecraft:snow", 0.1f, VoxelShape.NONE).with(snow -> {
        snow.replaceable = true;
        snow.dropsIf = loot -> loot.breaker != null;
    });
    public static final Block SAND = new FallingBlock("minecraft:sand", 0.5f);
    public static final Block TRIPWIRE = new Block("minecraft:tripwire", 0, VoxelShape.NONE);
    public static final Block PRESSURE_PLATE = new Block("minecraft:stone_pressure_plate", 0.5f, VoxelShape.NONE);
    public static final Block DOOR_BOTTOM = door("lower", 1);
    public static final Block DOOR_TOP = door("upper", -1);

    private static void makeEmpty(Block block) {
        block.replaceable = true;
        block.dropsIf = _ -> false;
    }

    private static Block water(String variant) {
        return new Block("minecraft:water", 100, VoxelShape.NONE)
                .with(Blocks::makeEmpty)
                .with(water -> {
                    water.fluid = "minecraft:water";
                    water.variant = variant;
                });
    }

    private static Block door(String half, int toOtherHalf) {
        return new Block("minecraft:oak_door", 3, new VoxelShape(new AABB(0.8125, 0, 0, 1, 1, 1))).with(door -> {
            door.variant = "[facing=west,half=" + half + "]";
            door.dropsIf = _ -> half.equals("lower");
            door.support = new BlockPos(0, -1, 0);
            door.otherHalf = new BlockPos(0, toOtherHalf, 0);
        });
    }
}
