package net.minecraft.commands.arguments.coordinates;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.core.BlockPos;

@Source(Source.GAME)
public class BlockPosArgument implements ArgumentType<Coordinates> {
    @Seen(line = 28)
    public static native BlockPosArgument blockPos();

    @Seen(line = 32)
    public static native BlockPos getLoadedBlockPos(CommandContext<CommandSourceStack> context, String name)
            throws CommandSyntaxException;
}
