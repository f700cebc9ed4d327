package net.minecraft.world.level.block.state;

import net.minecraft.world.level.block.Block;

public class BlockState extends BlockBehaviour.BlockStateBase {
    public BlockState(Block block) {
        super(block);
    }
}
