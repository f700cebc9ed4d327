package net.minecraft.world.level.block;

import net.minecraft.core.Direction;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.phys.shapes.VoxelShape;

public class FallingBlock extends Block {
    public FallingBlock(String name, float hardness) {
        super(name, hardness, VoxelShape.CUBE);
        onTick = (level, at) -> {
            if (level.getBlockState(Direction.DOWN.from(at)).canBeReplaced()) {
                FallingBlockEntity.fall(level, at, level.getBlockState(at));
            }
        };
    }
}
