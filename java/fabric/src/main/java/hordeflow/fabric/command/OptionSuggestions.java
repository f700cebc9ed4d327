package hordeflow.fabric.command;

import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import hordeflow.fabric.HordeServer;
import hordeflow.runtime.Config;
import hordeflow.runtime.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.SharedSuggestionProvider;
import net.minecraft.core.registries.BuiltInRegistries;

/** Completes the value in {@code /horde config set}. */
final class OptionSuggestions {
    private OptionSuggestions() {}

    static CompletableFuture<Suggestions> forValue(CommandContext<CommandSourceStack> context, SuggestionsBuilder out) {
        // After `/execute ... run`, only the last context has this command's arguments.
        String name = StringArgumentType.getString(context.getLastChild(), "option");
        Config config =
                HordeServer.running().map(server -> server.runtime().config()).orElse(null);
        Option option = config == null ? null : config.option(name).orElse(null);
        if (config == null || option == null) {
            return SharedSuggestionProvider.suggest(List.of(), out);
        }
        String typed = out.getRemaining();
        if (config.listsBlocks(option.name()) && !typed.isEmpty()) {
            int entryStart = Math.max(typed.lastIndexOf(' '), typed.lastIndexOf(',')) + 1;
            SuggestionsBuilder lastEntry = out.createOffset(out.getStart() + entryStart);
            return SharedSuggestionProvider.suggest(blocksAndTags(lastEntry.getRemaining()), lastEntry);
        }
        List<String> values = new ArrayList<>(option.choices());
        values.add(option.value());
        values.add(option.defaultValue());
        return SharedSuggestionProvider.suggest(values, out);
    }

    /** Lists every block and block tag. The game's own lack their namespace, unless the admin is typing one. */
    private static List<String> blocksAndTags(String typed) {
        List<String> ids = new ArrayList<>();
        BuiltInRegistries.BLOCK
                .listElementIds()
                .forEach(block -> ids.add(block.identifier().toString()));
        BuiltInRegistries.BLOCK.listTagIds().forEach(tag -> ids.add("#" + tag.location()));
        if (!typed.contains(":")) {
            ids.replaceAll(id -> id.replaceFirst("^(#?)minecraft:", "$1"));
        }
        return ids;
    }
}
