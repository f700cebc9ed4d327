package hordeflow.fabric.command;

import com.mojang.brigadier.arguments.IntegerArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.api.BlockPoint;
import hordeflow.fabric.Dimension;
import hordeflow.fabric.HordeServer;
import hordeflow.fabric.Text;
import hordeflow.runtime.wire.Backlog;
import hordeflow.runtime.wire.Entry;
import hordeflow.runtime.wire.History;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.arguments.coordinates.BlockPosArgument;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.Identifier;

/** Implements {@code /horde undo}, {@code /horde log} and {@code /horde purge}. */
final class LedgerCommands {
    private static final int MAX_RADIUS_BLOCKS = 100_000;
    private static final int MAX_MINUTES = 10_000_000;
    private static final long SECONDS_PER_MINUTE = 60;
    private static final long SECONDS_PER_HOUR = 3600;

    private LedgerCommands() {}

    static LiteralArgumentBuilder<CommandSourceStack> buildUndo(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.then(Commands.argument("radius", IntegerArgumentType.integer(0, MAX_RADIUS_BLOCKS))
                .executes(Call.local((call, here) -> undo(call, here, Long.MAX_VALUE)))
                .then(Commands.argument("minutes", IntegerArgumentType.integer(1, MAX_MINUTES))
                        .executes(Call.local(LedgerCommands::undoRecent))));
    }

    private static int undoRecent(Call call, Dimension here) throws CommandSyntaxException {
        long maxAgeTicks = call.number("minutes") * SECONDS_PER_MINUTE * Call.TICKS_PER_SECOND;
        return undo(call, here, maxAgeTicks);
    }

    private static int undo(Call call, Dimension here, long maxAgeTicks) throws CommandSyntaxException {
        return call.when(here.session().ledger().undo(call.feet(), call.number("radius"), maxAgeTicks), undone -> {
            if (undone.broken + undone.placed == 0) {
                throw Call.refusal("hordeflow.undo.nothing");
            }
            call.announce("hordeflow.undo.begun", undone.broken, undone.placed);
            call.warnOfStandstill();
            return size(undone);
        });
    }

    static LiteralArgumentBuilder<CommandSourceStack> buildLog(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.then(
                Commands.argument("pos", BlockPosArgument.blockPos()).executes(Call.local(LedgerCommands::log)));
    }

    private static int log(Call call, Dimension here) throws CommandSyntaxException {
        BlockPoint block = call.block("pos");
        return call.when(
                here.session().ledger().history(block), history -> showHistory(call, Call.coordinates(block), history));
    }

    private static int showHistory(Call call, String position, History history) {
        call.say(history.entries.isEmpty() ? "hordeflow.log.nothing" : "hordeflow.log.heading", position);
        for (Entry entry : history.entries) {
            call.say(
                    entry.hasPlayer ? "hordeflow.log.entry_and_player" : "hordeflow.log.entry",
                    Instant.ofEpochSecond(entry.unixSeconds),
                    duration(entry.ticksAgo),
                    describeChange(entry),
                    entry.player);
        }
        if (history.owned) {
            call.say("hordeflow.log.owned");
        }
        if (history.hasOwed) {
            call.say(healingKey(history), history.owed, duration(history.healsIn));
        }
        return history.entries.size();
    }

    private static String healingKey(History history) {
        if (!history.hasHealsIn) {
            return "hordeflow.log.returns_by_undo";
        }
        return history.healsIn == 0 ? "hordeflow.log.returns_soon" : "hordeflow.log.returns_in";
    }

    private static Component describeChange(Entry entry) {
        return switch (entry.kind) {
            case BROKE -> Text.of("hordeflow.log.broke", entry.was);
            case DROPPED -> Text.of("hordeflow.log.dropped", entry.was);
            case PLACED -> Text.of("hordeflow.log.placed", entry.became, entry.was);
            case EXPIRED -> Text.of("hordeflow.log.expired", entry.was);
            case HEALED -> Text.of(isAir(entry.was) ? "hordeflow.log.cleared" : "hordeflow.log.healed", entry.was);
            case GIVEN_UP -> Text.of("hordeflow.log.given_up", entry.was);
        };
    }

    /** Returns whether a block state, such as {@code minecraft:oak_stairs[half=top]}, is a kind of air. */
    private static boolean isAir(String state) {
        Identifier block = Identifier.tryParse(state.replaceFirst("\\[.*", ""));
        return BuiltInRegistries.BLOCK
                .getOptional(block)
                .filter(found -> found.defaultBlockState().isAir())
                .isPresent();
    }

    /** Describes a time in the largest unit of which it has at least two. */
    private static Component duration(long ticks) {
        long seconds = ticks / Call.TICKS_PER_SECOND;
        if (seconds < 2 * SECONDS_PER_MINUTE) {
            return Text.of("hordeflow.time.seconds", seconds);
        }
        if (seconds < 2 * SECONDS_PER_HOUR) {
            return Text.of("hordeflow.time.minutes", seconds / SECONDS_PER_MINUTE);
        }
        return Text.of("hordeflow.time.hours", seconds / SECONDS_PER_HOUR);
    }

    static LiteralArgumentBuilder<CommandSourceStack> buildPurge(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.executes(Call.working(LedgerCommands::startPurgeOrAsk))
                .then(Commands.literal("confirm").executes(Call.working(LedgerCommands::startPurge)))
                .then(Commands.literal("stop").executes(Call.working(LedgerCommands::stopPurge)));
    }

    /** A player must confirm a new purge. Scripts and the console cannot be asked, and a repeat only shows progress. */
    private static int startPurgeOrAsk(Call call) throws CommandSyntaxException {
        if (!call.isTypedByPlayer()) {
            return startPurge(call);
        }
        return call.when(askEveryDimension(dimension -> dimension.session().status()), statuses -> {
            boolean isPurging = statuses.stream().anyMatch(status -> status.purging);
            return isPurging ? startPurge(call) : call.say("hordeflow.purge.ask");
        });
    }

    private static int startPurge(Call call) throws CommandSyntaxException {
        return call.when(askEveryDimension(LedgerCommands::purge), remainders -> reportPurge(call, remainders));
    }

    private static int stopPurge(Call call) throws CommandSyntaxException {
        return call.when(
                askEveryDimension(dimension -> dimension.session().ledger().endPurge()),
                _ -> call.announce("hordeflow.purge.stopped"));
    }

    /** The work that a purge still has to do in one dimension. */
    private record Remainder(String dimension, Backlog left) {}

    private static CompletableFuture<Remainder> purge(Dimension dimension) {
        return dimension.session().ledger().purge().thenApply(left -> new Remainder(dimension.name(), left));
    }

    private static int size(Backlog backlog) {
        return Math.clamp(backlog.broken + backlog.placed + backlog.hunters, 0, Integer.MAX_VALUE);
    }

    private static void describe(Call call, String dimension, Backlog left) {
        String positions =
                left.samples.stream().map(at -> at.x + " " + at.y + " " + at.z).collect(Collectors.joining(", "));
        call.say(
                positions.isEmpty() ? "hordeflow.purge.left" : "hordeflow.purge.left_near",
                dimension,
                left.broken,
                left.placed,
                left.hunters,
                positions);
    }

    private static int reportPurge(Call call, List<Remainder> all) {
        List<Remainder> unfinished =
                all.stream().filter(remainder -> size(remainder.left()) > 0).toList();
        if (unfinished.isEmpty()) {
            call.announce("hordeflow.purge.complete");
        } else {
            call.announce("hordeflow.purge.begun");
            for (Remainder remainder : unfinished) {
                describe(call, remainder.dimension(), remainder.left());
            }
            call.say("hordeflow.purge.again");
            call.warnOfStandstill();
        }
        return unfinished.stream().mapToInt(remainder -> size(remainder.left())).sum();
    }

    private static <T> CompletableFuture<List<T>> askEveryDimension(Function<Dimension, CompletableFuture<T>> ask) {
        List<CompletableFuture<T>> answers = HordeServer.running().orElseThrow().dimensions().stream()
                .map(ask)
                .toList();
        return CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new))
                .thenApply(_ -> answers.stream().map(CompletableFuture::join).toList());
    }
}
