package net.minecraft.commands.arguments.blocks;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import net.minecraft.core.HolderLookup;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

/** Reads only what it writes. Of two blocks with one name, it finds the later. */
public class BlockStateParser {
    public record BlockResult(BlockState blockState) {}

    public static BlockResult parseForBlock(HolderLookup<Block> blocks, String text, boolean allowData)
            throws CommandSyntaxException {
        return Block.REGISTRY.reversed().stream()
                .map(Block::defaultBlockState)
                .filter(state -> serialize(state).equals(text))
                .findFirst()
                .map(BlockResult::new)
                .orElseThrow(() -> new CommandSyntaxException("Unknown block type " + text));
    }

    public static String serialize(BlockState state) {
        return state.getBlock().name + state.getBlock().variant;
    }
}
