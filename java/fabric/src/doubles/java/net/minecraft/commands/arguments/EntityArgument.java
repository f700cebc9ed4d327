package net.minecraft.commands.arguments;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.arguments.IntegerArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.arguments.selector.EntitySelector;
import net.minecraft.world.entity.Entity;

/** An entity is named by its id. */
public class EntityArgument implements ArgumentType<EntitySelector> {
    public static EntityArgument entity() {
        return new EntityArgument();
    }

    public static Entity getEntity(CommandContext<CommandSourceStack> context, String name)
            throws CommandSyntaxException {
        int id = IntegerArgumentType.getInteger(context, name);
        return context.getSource().getServer().levels.stream()
                .flatMap(level -> level.entities.stream())
                .filter(entity -> entity.getId() == id)
                .findAny()
                .orElseThrow(() -> new CommandSyntaxException("No entity was found"));
    }

    @Override
    public String pattern() {
        // A selector parses, but only an id can be looked up.
        return "\\d+|@[aenprs](?:\\[[^]]*])?";
    }
}
