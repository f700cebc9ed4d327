package net.minecraft.commands.arguments.blocks;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.HolderLookup;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

@Source(Source.GAME)
public class BlockStateParser {
    @Seen(line = 88)
    public static native BlockStateParser.BlockResult parseForBlock(
            HolderLookup<Block> blocks, String value, boolean allowNbt) throws CommandSyntaxException;

    @Seen(line = 501)
    public static native String serialize(BlockState state);

    public static final class BlockResult {
        @Seen(line = 525)
        public native BlockState blockState();
    }
}
