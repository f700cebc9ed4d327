package hordeflow.fabric.command;

import com.mojang.brigadier.Command;
import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.fabric.HordeServer;
import hordeflow.fabric.HordeflowMod;
import hordeflow.fabric.net.OptionChannel;
import hordeflow.fabric.net.OptionsReply;
import hordeflow.runtime.Config;
import hordeflow.runtime.Option;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.SharedSuggestionProvider;
import net.minecraft.network.chat.Component;

/** Implements {@code /horde config}. */
final class ConfigCommand {
    private ConfigCommand() {}

    static LiteralArgumentBuilder<CommandSourceStack> build(LiteralArgumentBuilder<CommandSourceStack> node) {
        var value = Commands.argument("value", StringArgumentType.greedyString())
                .suggests(OptionSuggestions::forValue)
                .executes(change(call -> config(call).set(call.text("option"), call.text("value"))));
        var usage = Call.usage("hordeflow.help.config");
        var get = Commands.literal("get")
                .executes(usage)
                .then(optionArgument().executes(withOptions(ConfigCommand::get)));
        var set = Commands.literal("set")
                .executes(usage)
                .then(optionArgument().executes(usage).then(value));
        var reset = Commands.literal("reset")
                .executes(usage)
                .then(optionArgument().executes(change(call -> config(call).reset(call.text("option")))));
        var list = Commands.literal("list")
                .executes(withOptions(ConfigCommand::listSections))
                .then(wordArgument("section", Option::section).executes(withOptions(ConfigCommand::listSection)));
        var reload =
                Commands.literal("reload").executes(change(call -> config(call).reload()));
        return node.executes(withOptions(ConfigCommand::openScreen))
                .then(get)
                .then(set)
                .then(reset)
                .then(list)
                .then(reload);
    }

    private static Config config(Call call) {
        return call.runtime().config();
    }

    private static List<Option> options() {
        return HordeServer.running()
                .map(server -> server.runtime().config().options())
                .orElse(List.of());
    }

    private static RequiredArgumentBuilder<CommandSourceStack, String> optionArgument() {
        return wordArgument("option", Option::name);
    }

    private static RequiredArgumentBuilder<CommandSourceStack, String> wordArgument(
            String name, Function<Option, String> suggestion) {
        return Commands.argument(name, StringArgumentType.word())
                .suggests((_, out) -> SharedSuggestionProvider.suggest(
                        options().stream().map(suggestion).distinct().toList(), out));
    }

    /**
     * Builds a command that needs only the options. They still work after the engine has failed, and changing one may
     * be the remedy.
     */
    private static Command<CommandSourceStack> withOptions(Call.Action action) {
        return Call.always(call -> {
            if (options().isEmpty()) {
                throw Call.refusal(Call.whySwitchedOff());
            }
            return action.run(call);
        });
    }

    private static Command<CommandSourceStack> change(Function<Call, CompletableFuture<Config.Reply>> change) {
        return withOptions(call -> call.when(change.apply(call), reply -> report(call, reply)));
    }

    private static int report(Call call, Config.Reply reply) throws CommandSyntaxException {
        if (!reply.applied()) {
            throw Call.refusal(Component.literal(String.join("\n", reply.messages())));
        }
        for (String line : reply.messages()) {
            call.announce(Component.literal(line));
        }
        call.warnings().checkChangedOptions().forEach(call::warn);
        return 1;
    }

    /** Opens the screen. A caller who cannot have it gets an overview as text. */
    private static int openScreen(Call call) throws CommandSyntaxException {
        OptionsReply answer = new OptionsReply(true, new Config.Reply(true, List.of()), options());
        boolean hasOpened =
                call.source().isPlayer() && OptionChannel.send(call.source().getPlayerOrException(), answer);
        if (hasOpened) {
            return 1;
        }
        call.say("hordeflow.help.config");
        call.say("hordeflow.config.file", HordeflowMod.configFile());
        return listSections(call);
    }

    private static int get(Call call) throws CommandSyntaxException {
        Optional<Option> found = config(call).option(call.text("option"));
        if (found.isEmpty()) {
            // Resetting an unknown option changes nothing, and the engine's refusal suggests the most similar name.
            return call.when(config(call).reset(call.text("option")), reply -> report(call, reply));
        }
        Option option = found.get();
        show(call, option);
        return call.say("hordeflow.config.takes", option.help(), option.range());
    }

    private static int listSections(Call call) {
        call.say("hordeflow.config.sections", sections());
        listChanged(call);
        return 1;
    }

    /** Lists the options that differ from their defaults. */
    static void listChanged(Call call) {
        List<Option> changed =
                options().stream().filter(ConfigCommand::isChanged).toList();
        call.say(changed.isEmpty() ? "hordeflow.config.unchanged" : "hordeflow.config.changed");
        for (Option option : changed) {
            show(call, option);
        }
    }

    private static int listSection(Call call) throws CommandSyntaxException {
        String section = call.text("section");
        List<Option> options = options().stream()
                .filter(option -> option.section().equalsIgnoreCase(section))
                .toList();
        if (options.isEmpty()) {
            throw Call.refusal("hordeflow.config.no_section", section, sections());
        }
        for (Option option : options) {
            show(call, option);
        }
        return options.size();
    }

    private static String sections() {
        return options().stream().map(Option::section).distinct().collect(Collectors.joining(", "));
    }

    private static boolean isChanged(Option option) {
        return !option.value().equals(option.defaultValue());
    }

    private static void show(Call call, Option option) {
        String duration = config(call)
                .duration(option.name())
                .map(words -> " (" + words + ")")
                .orElse("");
        call.say(
                isChanged(option) ? "hordeflow.config.changed_value" : "hordeflow.config.value",
                option.name(),
                option.value() + duration,
                option.defaultValue());
    }
}
