package net.minecraft.world.level.block;

import net.minecraft.world.phys.shapes.VoxelShape;

public class FallingBlock extends Block {
    public FallingBlock(String name, float hardness) {
        super(name, hardness, VoxelShape.CUBE);
    }
}
