package hordeflow.fabric.command;

import com.mojang.brigadier.arguments.IntegerArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.api.BlockPoint;
import hordeflow.fabric.Dimension;
import hordeflow.runtime.wire.Limits;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.arguments.coordinates.BlockPosArgument;

/** Implements {@code /horde decoy}, which makes a noise where nobody is. */
final class DecoyCommand {
    private static final int DEFAULT_RADIUS_BLOCKS = 48;
    private static final int DEFAULT_SECONDS = 30;
    private static final int MAX_SECONDS = 3600;

    private DecoyCommand() {}

    static LiteralArgumentBuilder<CommandSourceStack> build(LiteralArgumentBuilder<CommandSourceStack> node) {
        var seconds = Commands.argument("seconds", IntegerArgumentType.integer(1, MAX_SECONDS))
                .executes(Call.local((call, here) ->
                        startDecoy(call, here, call.block("pos"), call.number("radius"), call.number("seconds"))));
        var radius = Commands.argument("radius", IntegerArgumentType.integer(1, (int) Limits.MAX_NOISE_RADIUS))
                .executes(Call.local((call, here) ->
                        startDecoy(call, here, call.block("pos"), call.number("radius"), DEFAULT_SECONDS)))
                .then(seconds);
        return node.executes(Call.local(
                        (call, here) -> startDecoy(call, here, call.feet(), DEFAULT_RADIUS_BLOCKS, DEFAULT_SECONDS)))
                .then(Commands.argument("pos", BlockPosArgument.blockPos())
                        .executes(Call.local((call, here) ->
                                startDecoy(call, here, call.block("pos"), DEFAULT_RADIUS_BLOCKS, DEFAULT_SECONDS)))
                        .then(radius));
    }

    private static int startDecoy(Call call, Dimension here, BlockPoint at, int radius, int seconds)
            throws CommandSyntaxException {
        if (!call.runtime().config().isOn("soundEnabled")) {
            throw Call.refusal("hordeflow.decoy.deaf");
        }
        return call.when(
                here.session().decoy(at, radius, seconds * Call.TICKS_PER_SECOND),
                _ -> call.announce("hordeflow.decoy.placed", Call.coordinates(at), radius, seconds));
    }
}
