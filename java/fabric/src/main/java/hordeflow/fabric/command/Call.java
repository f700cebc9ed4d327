package hordeflow.fabric.command;

import com.mojang.brigadier.Command;
import com.mojang.brigadier.arguments.IntegerArgumentType;
import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import com.mojang.brigadier.exceptions.SimpleCommandExceptionType;
import hordeflow.api.BlockPoint;
import hordeflow.fabric.Dimension;
import hordeflow.fabric.HordeServer;
import hordeflow.fabric.SetupWarnings;
import hordeflow.fabric.Text;
import hordeflow.fabric.Warning;
import hordeflow.runtime.HordeRuntime;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.minecraft.commands.CommandResultCallback;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.arguments.EntityArgument;
import net.minecraft.commands.arguments.coordinates.BlockPosArgument;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.ComponentUtils;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** One use of a command: who gave it, and how to answer. */
final class Call {
    /** The name that the game gives to a remote console. */
    private static final String RCON = "Rcon";

    private final CommandContext<CommandSourceStack> context;
    private final HordeServer server;
    private boolean returned;
    private boolean spoken;

    private Call(CommandContext<CommandSourceStack> context, HordeServer server) {
        this.context = context;
        this.server = server;
    }

    /** Returns the command's result, as {@code /execute store} sees it. */
    @FunctionalInterface
    interface Action {
        int run(Call call) throws CommandSyntaxException;
    }

    /** What a command needs that works in the caller's dimension. */
    @FunctionalInterface
    interface LocalAction {
        int run(Call call, Dimension here) throws CommandSyntaxException;
    }

    /** The rest of a command, given the engine's answer. It returns the command's result. */
    @FunctionalInterface
    interface Then<T> {
        int run(T answer) throws CommandSyntaxException;
    }

    /** A command that answers even when the horde is switched off. */
    static Command<CommandSourceStack> always(Action action) {
        return context -> {
            Call call = new Call(
                    context, HordeServer.running().orElseThrow(() -> refusal("hordeflow.command.not_running")));
            try {
                return action.run(call);
            } catch (LinkageError cause) {
                // The game catches only exceptions around a command.
                throw new IllegalStateException("The game lacks something that this command needs: " + cause, cause);
            } finally {
                call.returned = true;
            }
        };
    }

    static Command<CommandSourceStack> working(Action action) {
        return always(call -> {
            Optional<String> failure = call.runtime().failure();
            if (failure.isPresent()) {
                throw refusal("hordeflow.command.switched_off", failure.get());
            }
            return action.run(call);
        });
    }

    static Command<CommandSourceStack> local(LocalAction action) {
        return working(call -> {
            Dimension here = HordeServer.dimensionOf(call.source().getLevel());
            if (here == null) {
                throw refusal("hordeflow.command.no_horde");
            }
            return action.run(call, here);
        });
    }

    static CommandSyntaxException refusal(String key, Object... arguments) {
        return refusal(Text.of(key, arguments));
    }

    /** The game counts a command as failed only if it throws. */
    static CommandSyntaxException refusal(Component why) {
        return new SimpleCommandExceptionType(why).create();
    }

    HordeRuntime runtime() {
        return server.runtime();
    }

    SetupWarnings warnings() {
        return server.warnings();
    }

    int number(String argument) {
        return IntegerArgumentType.getInteger(context, argument);
    }

    Entity entity(String argument) throws CommandSyntaxException {
        return EntityArgument.getEntity(context, argument);
    }

    CommandSourceStack source() {
        return context.getSource();
    }

    String text(String argument) {
        return StringArgumentType.getString(context, argument);
    }

    BlockPoint block(String argument) throws CommandSyntaxException {
        BlockPos at = BlockPosArgument.getLoadedBlockPos(context, argument);
        return new BlockPoint(at.getX(), at.getY(), at.getZ());
    }

    /** The block that the caller is in. */
    BlockPoint feet() {
        Vec3 at = source().getPosition();
        return DigBans.blockAt(at.x, at.y, at.z);
    }

    int say(String key, Object... arguments) {
        return send(Text.of(key, arguments), false);
    }

    void warn(Warning warning) {
        send(warning.text(), false);
    }

    int announce(String key, Object... arguments) {
        return announce(Text.of(key, arguments));
    }

    /** Says what changed, to the other operators and the log as well. */
    int announce(Component line) {
        return send(line, true);
    }

    private int send(Component line, boolean broadcast) {
        // The game joins the messages for a remote console with nothing between them.
        Component message =
                spoken && isRemoteConsole() ? Component.literal("\n").append(line) : line;
        spoken = true;
        source().sendSuccess(() -> message, broadcast);
        return 1;
    }

    private boolean isRemoteConsole() {
        return source().getTextName().equals(RCON);
    }

    /**
     * Goes on with an answer of the engine. It waits only for a caller who can take nothing once the command has
     * returned: a remote console, or whatever reads the result.
     */
    <T> int when(CompletableFuture<T> answer, Then<T> then) throws CommandSyntaxException {
        boolean waits = !returned && (isRemoteConsole() || !source().callback().equals(CommandResultCallback.EMPTY));
        if (waits && server.waitBudget().await(answer)) {
            return finish(answer, then);
        }
        later(answer, then);
        if (waits) {
            throw refusal("hordeflow.command.busy");
        }
        return 1;
    }

    /** Goes on with an answer of the engine once it comes, on the server thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
    <T> void later(CompletableFuture<T> answer, Then<T> then) {
        answer.whenCompleteAsync(
                (_, _) -> HordeServer.guard(() -> {
                    try {
                        finish(answer, then);
                    } catch (CommandSyntaxException refusal) {
                        source().sendFailure(ComponentUtils.fromMessage(refusal.getRawMessage()));
                    }
                }),
                source().getServer());
    }

    private static <T> int finish(CompletableFuture<T> answer, Then<T> then) throws CommandSyntaxException {
        if (answer.isCompletedExceptionally()) {
            throw refusal(Component.literal(String.valueOf(answer.exceptionNow().getMessage())));
        }
        return then.run(answer.resultNow());
    }
}
