package net.minecraft.world.level.block;

import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

public class Blocks {
    public static final Block AIR = new Block("minecraft:air", 0, VoxelShape.NONE).with(air -> air.replaceable = true);
    public static final Block STONE =
            new Block("minecraft:stone", 1.5f, VoxelShape.CUBE).with(stone -> stone.needsTool = true);
    public static final Block DIRT = new Block("minecraft:dirt", 0.5f, VoxelShape.CUBE);
    public static final Block BEDROCK = new Block("minecraft:bedrock", -1, VoxelShape.CUBE);
    public static final Block COBWEB = new Block("minecraft:cobweb", 4, VoxelShape.NONE);
    public static final Block POINTED_DRIPSTONE =
            new Block("minecraft:pointed_dripstone", 1.5f, new VoxelShape(new AABB(0.3, 0, 0.3, 0.7, 0.7, 0.7)));
}
