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
import java.util.ArrayList;
import java.util.List;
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
import org.jspecify.annotations.Nullable;

/** One run of a command. It holds the caller and the arguments, and sends the answers. */
final class Call {
    static final int TICKS_PER_SECOND = 20;

    /** The name that the game gives to a remote console. */
    private static final String REMOTE_CONSOLE_NAME = "Rcon";

    private final CommandContext<CommandSourceStack> context;
    /** While this list exists, answers are added to it in English instead of being sent. */
    private @Nullable List<String> transcript;

    private boolean hasReturned;
    private boolean hasSentMessage;

    private Call(CommandContext<CommandSourceStack> context) {
        this.context = context;
    }

    /** The body of a command. It returns the command's result, which {@code /execute store} reads. */
    @FunctionalInterface
    interface Action {
        int run(Call call) throws CommandSyntaxException;
    }

    /** The body of a command that works in the caller's dimension. */
    @FunctionalInterface
    interface LocalAction {
        int run(Call call, Dimension here) throws CommandSyntaxException;
    }

    /** The part of a command that runs once the engine has answered. It returns the command's result. */
    @FunctionalInterface
    interface Then<T> {
        int run(T answer) throws CommandSyntaxException;
    }

    /** Builds a command that runs even when the horde is switched off, or has never started. */
    static Command<CommandSourceStack> always(Action action) {
        return context -> {
            Call call = new Call(context);
            try {
                return action.run(call);
            } catch (LinkageError cause) {
                // The game catches exceptions from a command, but not errors.
                throw new IllegalStateException("The game lacks something that this command needs: " + cause, cause);
            } finally {
                call.hasReturned = true;
            }
        };
    }

    /** Builds a command that is refused while the horde is switched off. */
    static Command<CommandSourceStack> working(Action action) {
        return always(call -> {
            if (!isHordeWorking()) {
                throw refusal(whySwitchedOff());
            }
            return action.run(call);
        });
    }

    static boolean isHordeWorking() {
        return HordeServer.running().isPresent() && HordeServer.failure().isEmpty();
    }

    /** Returns the cause and the remedy of a horde that does not work. */
    static Component whySwitchedOff() {
        return HordeServer.failure()
                .map(cause -> Text.of("hordeflow.command.switched_off", cause))
                .orElseGet(() -> Text.of("hordeflow.command.not_running"));
    }

    /** Builds a command that needs a working horde in the caller's dimension. */
    static Command<CommandSourceStack> local(LocalAction action) {
        return working(call -> {
            Dimension here = HordeServer.dimensionOf(call.source().getLevel());
            if (here == null) {
                throw refusal("hordeflow.command.no_horde");
            }
            return action.run(call, here);
        });
    }

    /** Builds the answer to a command that lacks its arguments. The command fails with a line of help. */
    static Command<CommandSourceStack> usage(String helpKey) {
        return _ -> {
            throw refusal("hordeflow.command.usage", Text.of(helpKey));
        };
    }

    static CommandSyntaxException refusal(String key, Object... arguments) {
        return refusal(Text.of(key, arguments));
    }

    /** Builds the exception that refuses a command. The game counts a command as failed only if it throws. */
    static CommandSyntaxException refusal(Component why) {
        return new SimpleCommandExceptionType(why).create();
    }

    /** Formats a block's position as a player would type it in a command. */
    static String coordinates(BlockPoint at) {
        return at.x() + " " + at.y() + " " + at.z();
    }

    /** Returns the running horde. A command that runs {@link #always} must first check that there is one. */
    HordeServer server() {
        return HordeServer.running().orElseThrow();
    }

    HordeRuntime runtime() {
        return server().runtime();
    }

    SetupWarnings warnings() {
        return server().warnings();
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

    /** Returns the block that the caller's feet are in. */
    BlockPoint feet() {
        Vec3 at = source().getPosition();
        return DigBans.blockAt(at.x, at.y, at.z);
    }

    /** Sends a line to the caller alone. Returns 1, the result of a command that succeeded. */
    int say(String key, Object... arguments) {
        return send(Text.of(key, arguments), false);
    }

    int say(Component line) {
        return send(line, false);
    }

    /** Tells the caller if the game is not ticking, so that nothing will happen yet. */
    void warnOfStandstill() {
        server().heartbeat().standstill(source().getLevel()).ifPresent(this::warn);
    }

    /** Returns the answers that {@code speech} gives, in English, instead of sending them. */
    List<String> transcribe(Runnable speech) {
        List<String> lines = new ArrayList<>();
        transcript = lines;
        try {
            speech.run();
        } finally {
            transcript = null;
        }
        return lines;
    }

    /**
     * Returns whether a player typed the command. A function silences its commands, and a command block or
     * {@code /execute store} reads their results.
     */
    boolean isTypedByPlayer() {
        return source().isPlayer()
                && !source().isSilent()
                && source().callback().equals(CommandResultCallback.EMPTY);
    }

    void warn(Warning warning) {
        send(warning.text(), false);
    }

    int announce(String key, Object... arguments) {
        return announce(Text.of(key, arguments));
    }

    /** Reports a change to the caller, the other operators and the log. */
    int announce(Component line) {
        return send(line, true);
    }

    private int send(Component line, boolean broadcast) {
        if (transcript != null) {
            transcript.add(line.getString());
            return 1;
        }
        // The game joins the messages for a remote console with nothing between them.
        boolean needsLineBreak = hasSentMessage && isRemoteConsole();
        Component message = needsLineBreak ? Component.literal("\n").append(line) : line;
        hasSentMessage = true;
        source().sendSuccess(() -> message, broadcast);
        return 1;
    }

    private boolean isRemoteConsole() {
        return source().getTextName().equals(REMOTE_CONSOLE_NAME);
    }

    /**
     * Continues the command with the engine's answer. This method blocks only for a caller that can receive nothing
     * after the command has returned: a remote console, or anything that reads the command's result.
     */
    <T> int when(CompletableFuture<T> answer, Then<T> then) throws CommandSyntaxException {
        if (!needsAnswerBeforeReturning()) {
            later(answer, then);
            return 1;
        }
        boolean answered = server().waitBudget().await(answer);
        if (answered) {
            return finish(answer, then);
        }
        later(answer, then);
        throw refusal("hordeflow.command.busy");
    }

    private boolean needsAnswerBeforeReturning() {
        if (hasReturned) {
            return false;
        }
        return isRemoteConsole() || !source().callback().equals(CommandResultCallback.EMPTY);
    }

    /** Continues the command on the server thread, once the engine's answer arrives. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
    <T> void later(CompletableFuture<T> answer, Then<T> then) {
        answer.whenCompleteAsync(
                (_, _) -> HordeServer.runSafely(() -> {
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
