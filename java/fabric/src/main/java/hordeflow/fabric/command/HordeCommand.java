package hordeflow.fabric.command;

import com.mojang.brigadier.CommandDispatcher;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.fabric.HordeflowMod;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import net.fabricmc.fabric.api.permission.v1.PermissionContextOwner;
import net.fabricmc.fabric.api.permission.v1.PermissionPredicates;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.server.permissions.PermissionLevel;

/**
 * Registers {@code /horde} with a permission node for each subcommand, and implements {@code pause} and {@code resume}.
 */
public final class HordeCommand {
    private static final String CONFIG = "config";

    private HordeCommand() {}

    public static void register(CommandDispatcher<CommandSourceStack> dispatcher) {
        Map<String, UnaryOperator<LiteralArgumentBuilder<CommandSourceStack>>> commands = new LinkedHashMap<>();
        commands.put("status", StatusCommand::build);
        commands.put(CONFIG, ConfigCommand::build);
        commands.put("pause", node -> node.executes(Call.working(call -> setPaused(call, true))));
        commands.put("resume", node -> node.executes(Call.working(call -> setPaused(call, false))));
        commands.put("stage", PacingCommands::buildStage);
        commands.put("night", PacingCommands::buildNight);
        commands.put("undo", LedgerCommands::buildUndo);
        commands.put("log", LedgerCommands::buildLog);
        commands.put("purge", LedgerCommands::buildPurge);
        commands.put("spawn", SpawnCommand::build);
        commands.put("inspect", InspectCommand::build);
        commands.put("decoy", DecoyCommand::build);
        commands.put("field", FieldCommand::build);
        commands.put("breach", BreachCommand::build);
        LiteralArgumentBuilder<CommandSourceStack> root = Commands.literal("horde")
                .requires(source -> commands.keySet().stream().anyMatch(name -> permits(source, name)));
        commands.forEach((name, build) -> {
            var subcommand = Commands.literal(name).requires(source -> permits(source, name));
            root.then(build.apply(subcommand));
        });
        dispatcher.register(root);
    }

    public static boolean permitsConfig(CommandSourceStack source) {
        return permits(source, CONFIG);
    }

    /**
     * Returns whether the source may use a subcommand. When the game lists commands, it passes a source that has no
     * level and no server.
     */
    private static boolean permits(CommandSourceStack source, String command) {
        Predicate<PermissionContextOwner> node =
                PermissionPredicates.require(HordeflowMod.id("command." + command), PermissionLevel.GAMEMASTERS);
        // The cast works because Fabric adds the interface to the class as the game loads.
        return node.test((PermissionContextOwner) source);
    }

    private static int setPaused(Call call, boolean paused) throws CommandSyntaxException {
        if (call.runtime().paused() == paused) {
            throw Call.refusal(paused ? "hordeflow.pause.already" : "hordeflow.pause.not_paused");
        }
        call.runtime().setPaused(paused);
        return call.announce(paused ? "hordeflow.pause.paused" : "hordeflow.pause.resumed");
    }
}
