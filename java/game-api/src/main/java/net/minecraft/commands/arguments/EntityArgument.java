package net.minecraft.commands.arguments;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.arguments.selector.EntitySelector;
import net.minecraft.world.entity.Entity;

@Source(Source.GAME)
public class EntityArgument implements ArgumentType<EntitySelector> {
    @Seen(line = 48)
    public static native EntityArgument entity();

    @Seen(line = 52)
    public static native Entity getEntity(CommandContext<CommandSourceStack> context, String name)
            throws CommandSyntaxException;
}
