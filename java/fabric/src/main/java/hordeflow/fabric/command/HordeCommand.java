package hordeflow.fabric.command;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.fabric.HordeflowMod;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import net.fabricmc.fabric.api.permission.v1.PermissionContextOwner;
import net.fabricmc.fabric.api.permission.v1.PermissionPredicates;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.server.permissions.PermissionLevel;

/**
 * Registers {@code /horde} with a permission node for each subcommand, and implements {@code help}, {@code pause} and
 * {@code resume}.
 */
public final class HordeCommand {
    private static final String CONFIG = "config";

    private static final List<Subcommand> SUBCOMMANDS = List.of(
            new Subcommand("status", "hordeflow.help.status", StatusCommand::build),
            new Subcommand(CONFIG, "hordeflow.help.config", ConfigCommand::build),
            new Subcommand("pause", "hordeflow.help.pause", node -> buildPause(node, true)),
            new Subcommand("resume", "hordeflow.help.resume", node -> buildPause(node, false)),
            new Subcommand("stage", "hordeflow.help.stage", PacingCommands::buildStage),
            new Subcommand("night", "hordeflow.help.night", NightCommand::build),
            new Subcommand("undo", "hordeflow.help.undo", LedgerCommands::buildUndo),
            new Subcommand("log", "hordeflow.help.log", LedgerCommands::buildLog),
            new Subcommand("purge", "hordeflow.help.purge", LedgerCommands::buildPurge),
            new Subcommand("spawn", "hordeflow.help.spawn", SpawnCommand::build),
            new Subcommand("inspect", "hordeflow.help.inspect", InspectCommand::build),
            new Subcommand("decoy", "hordeflow.help.decoy", DecoyCommand::build),
            new Subcommand("field", "hordeflow.help.field", FieldCommand::build),
            new Subcommand("breach", "hordeflow.help.breach", BreachCommand::build));

    private static final AtomicBoolean HAS_LOGGED_PERMISSION_FAULT = new AtomicBoolean();

    private HordeCommand() {}

    public static void register(CommandDispatcher<CommandSourceStack> dispatcher) {
        HAS_LOGGED_PERMISSION_FAULT.set(false);
        LiteralArgumentBuilder<CommandSourceStack> root = Commands.literal("horde")
                .requires(source -> SUBCOMMANDS.stream().anyMatch(command -> permits(source, command.name())))
                .executes(Call.always(HordeCommand::help))
                .then(Commands.literal("help").executes(Call.always(HordeCommand::help)));
        for (Subcommand command : SUBCOMMANDS) {
            // A command that does something without arguments replaces the usage.
            var node = Commands.literal(command.name())
                    .requires(source -> permits(source, command.name()))
                    .executes(Call.usage(command.helpKey()));
            root.then(command.builder().apply(node));
        }
        dispatcher.register(root);
    }

    public static boolean permitsConfig(CommandSourceStack source) {
        return permits(source, CONFIG);
    }

    /**
     * Returns whether the source may use a subcommand. When the game lists commands, it passes a source that has no
     * level and no server. The game also asks whenever a player joins, so this method must not throw.
     */
    private static boolean permits(CommandSourceStack source, String command) {
        try {
            Predicate<PermissionContextOwner> node =
                    PermissionPredicates.require(HordeflowMod.id("command." + command), PermissionLevel.GAMEMASTERS);
            // The cast works because Fabric adds the interface to the class as the game loads.
            return node.test((PermissionContextOwner) source);
        } catch (Exception | LinkageError cause) {
            boolean hasLogged = HAS_LOGGED_PERMISSION_FAULT.getAndSet(true);
            if (!hasLogged) {
                HordeflowMod.LOG.error(
                        "A permission check failed ({}), so /horde is refused wherever that happens. "
                                + "Update Fabric API and your permission mod.",
                        cause.toString());
            }
            return false;
        }
    }

    private static int help(Call call) {
        call.say("hordeflow.help.heading", HordeflowMod.version());
        for (Subcommand command : SUBCOMMANDS) {
            if (permits(call.source(), command.name())) {
                call.say(command.helpKey());
            }
        }
        if (!Call.isHordeWorking()) {
            call.say(Call.whySwitchedOff());
        }
        return 1;
    }

    private static LiteralArgumentBuilder<CommandSourceStack> buildPause(
            LiteralArgumentBuilder<CommandSourceStack> node, boolean paused) {
        return node.executes(Call.working(call -> setPaused(call, paused)));
    }

    private static int setPaused(Call call, boolean paused) throws CommandSyntaxException {
        if (call.runtime().paused() == paused) {
            throw Call.refusal(paused ? "hordeflow.pause.already" : "hordeflow.pause.not_paused");
        }
        call.runtime().setPaused(paused);
        return call.announce(paused ? "hordeflow.pause.paused" : "hordeflow.pause.resumed");
    }
}
