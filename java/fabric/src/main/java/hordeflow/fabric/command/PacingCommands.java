package hordeflow.fabric.command;

import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.fabric.Dimension;
import hordeflow.fabric.HordeServer;
import hordeflow.runtime.wire.Status;
import java.util.List;
import java.util.stream.Collectors;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.SharedSuggestionProvider;
import org.jspecify.annotations.Nullable;

/** Implements {@code /horde stage}. */
final class PacingCommands {
    private PacingCommands() {}

    static LiteralArgumentBuilder<CommandSourceStack> buildStage(LiteralArgumentBuilder<CommandSourceStack> node) {
        var name = Commands.argument("name", StringArgumentType.word())
                .suggests((_, out) -> SharedSuggestionProvider.suggest(stageNames(), out))
                .executes(Call.local((call, here) -> setStage(call, here, call.text("name"))));
        return node.executes(Call.local(
                        (call, here) -> call.when(here.session().status(), status -> listStages(call, status))))
                .then(Commands.literal("set")
                        .executes(Call.usage("hordeflow.help.stage"))
                        .then(name))
                .then(Commands.literal("reset").executes(Call.local((call, here) -> setStage(call, here, null))));
    }

    /** Tells the caller the day and the stage, which all dimensions share. */
    static void sayDay(Call call, Status status) {
        if (status.stage.isEmpty()) {
            call.say("hordeflow.stage.day", status.day);
        } else {
            call.say("hordeflow.stage.day_and_stage", status.day, status.stage);
        }
    }

    private static List<String> stageNames() {
        return HordeServer.running().map(HordeServer::dimensions).orElse(List.of()).stream()
                .flatMap(dimension -> dimension.status().stages.stream())
                .map(stage -> stage.name)
                .distinct()
                .toList();
    }

    /** Lists the stages, and returns the number of them that have begun. */
    private static int listStages(Call call, Status status) {
        sayDay(call, status);
        int begun = 0;
        for (var stage : status.stages) {
            call.say("hordeflow.stage.entry", stage.name, stage.day);
            if (stage.day <= status.day) {
                begun++;
            }
        }
        return begun;
    }

    /** Sets the stage with this name, or resets the stage if the name is null. */
    private static int setStage(Call call, Dimension here, @Nullable String name) throws CommandSyntaxException {
        return call.when(
                here.session().setStage(name),
                known -> call.when(here.session().status(), status -> reportStage(call, name, known, status)));
    }

    private static int reportStage(Call call, @Nullable String name, boolean known, Status status)
            throws CommandSyntaxException {
        if (name == null) {
            return call.announce("hordeflow.stage.reset", status.day);
        }
        if (known) {
            return call.announce("hordeflow.stage.set", status.day, name);
        }
        String names = status.stages.stream().map(stage -> stage.name).collect(Collectors.joining(", "));
        if (names.isEmpty()) {
            throw Call.refusal("hordeflow.stage.none");
        }
        throw Call.refusal("hordeflow.stage.unknown", name, names);
    }
}
