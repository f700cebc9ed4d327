package net.minecraft.server;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import doubles.Log;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.functions.CommandFunction;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerLevel;

public class ServerFunctionManager {
    /** A test writes a data pack's function in Java. */
    public interface Body extends CommandFunction<CommandSourceStack> {
        void run(CommandSourceStack sender) throws CommandSyntaxException;
    }

    private final Map<String, List<CommandFunction<CommandSourceStack>>> tags = new HashMap<>();
    private final List<ServerLevel> levels;

    ServerFunctionManager(List<ServerLevel> levels) {
        this.levels = levels;
    }

    public void addToTag(String tag, Body function) {
        tags.computeIfAbsent(tag, _ -> new ArrayList<>()).add(function);
    }

    /** As in the game, an exception is logged and an error is not caught. */
    public void execute(CommandFunction<CommandSourceStack> function, CommandSourceStack sender) {
        try {
            ((Body) function).run(sender);
        } catch (Exception fault) {
            Log.PROBLEMS.add("A function failed: " + fault);
        }
    }

    public CommandSourceStack getGameLoopSender() {
        return new CommandSourceStack(levels.getFirst(), null);
    }

    public List<CommandFunction<CommandSourceStack>> getTag(Identifier id) {
        return tags.getOrDefault(id.toString(), List.of());
    }
}
