package hordeflow.fabric.command;

import com.mojang.brigadier.CommandDispatcher;
import java.util.function.Predicate;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;

/** The root of the command, with {@code pause} and {@code resume}. */
public final class HordeCommand {
    private HordeCommand() {}

    public static void register(CommandDispatcher<CommandSourceStack> dispatcher) {
        // The game's own predicate, since it tests this with a source that has no level when it lists commands.
        dispatcher.register(Commands.literal("horde")
                .requires(Commands.hasPermission(Commands.LEVEL_GAMEMASTERS))
                .then(StatusCommand.node())
                .then(ConfigCommand.node())
                .then(Commands.literal("pause").executes(Call.working(call -> setPaused(call, true))))
                .then(Commands.literal("resume").executes(Call.working(call -> setPaused(call, false))))
                .then(LedgerCommands.undo())
                .then(LedgerCommands.log())
                .then(LedgerCommands.purge())
                .then(SpawnCommand.node())
                .then(InspectCommand.node())
                .then(DecoyCommand.node())
                .then(FieldCommand.node())
                .then(BreachCommand.node()));
    }

    public static boolean permits(CommandSourceStack source) {
        Predicate<CommandSourceStack> operator = Commands.hasPermission(Commands.LEVEL_GAMEMASTERS);
        return operator.test(source);
    }

    private static int setPaused(Call call, boolean paused) {
        if (call.runtime().paused() == paused) {
            return call.refuse(paused ? "The horde is already paused." : "The horde is not paused.");
        }
        call.runtime().setPaused(paused);
        return call.announce(
                paused
                        ? "Paused the horde. Zombies are vanilla until /horde resume or a restart."
                        : "Resumed the horde.");
    }
}
