package net.minecraft.commands.arguments.coordinates;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import java.util.stream.Stream;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.core.BlockPos;

public class BlockPosArgument implements ArgumentType<Coordinates> {
    public static BlockPosArgument blockPos() {
        return new BlockPosArgument();
    }

    public static BlockPos getLoadedBlockPos(CommandContext<CommandSourceStack> context, String name)
            throws CommandSyntaxException {
        int[] at = Stream.of(context.arguments().get(name).split(" "))
                .mapToInt(Integer::parseInt)
                .toArray();
        if (context.getSource().getLevel().chunks.getChunkNow(at[0] >> 4, at[2] >> 4) == null) {
            throw new CommandSyntaxException("That position is not loaded");
        }
        return new BlockPos(at[0], at[1], at[2]);
    }

    @Override
    public String pattern() {
        // A relative coordinate parses, but only absolute ones can be looked up.
        String coordinate = "(?:~?-?\\d+|~)";
        return coordinate + " " + coordinate + " " + coordinate;
    }
}
