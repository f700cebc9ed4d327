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
import net.minecraft.network.chat.Component;

/** {@code /horde undo}, {@code log} and {@code purge}. */
final class LedgerCommands {
    private static final int MAX_RADIUS = 100_000;
    private static final int MAX_MINUTES = 10_000_000;
    private static final long TICKS_A_SECOND = 20;

    private LedgerCommands() {}

    static LiteralArgumentBuilder<CommandSourceStack> buildUndo(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.then(Commands.argument("radius", IntegerArgumentType.integer(0, MAX_RADIUS))
                .executes(Call.local((call, here) -> undo(call, here, Long.MAX_VALUE)))
                .then(Commands.argument("minutes", IntegerArgumentType.integer(1, MAX_MINUTES))
                        .executes(Call.local(
                                (call, here) -> undo(call, here, call.number("minutes") * 60L * TICKS_A_SECOND)))));
    }

    private static int undo(Call call, Dimension here, long ticks) throws CommandSyntaxException {
        return call.when(here.session().ledger().undo(call.feet(), call.number("radius"), ticks), undone -> {
            if (undone.broken + undone.placed == 0) {
                throw Call.refusal("hordeflow.undo.nothing");
            }
            call.announce("hordeflow.undo.begun", undone.broken, undone.placed);
            return size(undone);
        });
    }

    static LiteralArgumentBuilder<CommandSourceStack> buildLog(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.then(
                Commands.argument("pos", BlockPosArgument.blockPos()).executes(Call.local(LedgerCommands::log)));
    }

    private static int log(Call call, Dimension here) throws CommandSyntaxException {
        BlockPoint block = call.block("pos");
        String place = block.x() + " " + block.y() + " " + block.z();
        return call.when(here.session().ledger().history(block), history -> show(call, place, history));
    }

    private static int show(Call call, String place, History history) {
        call.say(history.entries.isEmpty() ? "hordeflow.log.nothing" : "hordeflow.log.heading", place);
        for (Entry entry : history.entries) {
            call.say(
                    entry.hasPlayer ? "hordeflow.log.entry_and_player" : "hordeflow.log.entry",
                    Instant.ofEpochSecond(entry.unixSeconds),
                    span(entry.ticksAgo),
                    describeChange(entry),
                    entry.player);
        }
        if (history.owned) {
            call.say("hordeflow.log.owned");
        }
        if (history.hasOwed) {
            String key = history.healsIn == 0 ? "hordeflow.log.returns_soon" : "hordeflow.log.returns_in";
            call.say(history.hasHealsIn ? key : "hordeflow.log.returns_by_undo", history.owed, span(history.healsIn));
        }
        return history.entries.size();
    }

    private static Component describeChange(Entry entry) {
        return switch (entry.kind) {
            case BROKE -> Text.of("hordeflow.log.broke", entry.was);
            case DROPPED -> Text.of("hordeflow.log.dropped", entry.was);
            case PLACED -> Text.of("hordeflow.log.placed", entry.became, entry.was);
            case EXPIRED -> Text.of("hordeflow.log.expired", entry.was);
            case HEALED ->
                Text.of(entry.was.endsWith("air") ? "hordeflow.log.cleared" : "hordeflow.log.healed", entry.was);
            case GIVEN_UP -> Text.of("hordeflow.log.given_up", entry.was);
        };
    }

    private static Component span(long ticks) {
        long seconds = ticks / TICKS_A_SECOND;
        if (seconds < 120) {
            return Text.of("hordeflow.time.seconds", seconds);
        }
        return seconds < 7200
                ? Text.of("hordeflow.time.minutes", seconds / 60)
                : Text.of("hordeflow.time.hours", seconds / 3600);
    }

    static LiteralArgumentBuilder<CommandSourceStack> buildPurge(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.executes(Call.working(call -> call.when(inAll(LedgerCommands::purge), left -> report(call, left))))
                .then(Commands.literal("stop")
                        .executes(Call.working(call -> call.when(
                                inAll(dimension -> dimension.session().ledger().endPurge()),
                                _ -> call.announce("hordeflow.purge.stopped")))));
    }

    /** What a purge has yet to do in a dimension. */
    private record Remainder(String dimension, Backlog left) {}

    private static CompletableFuture<Remainder> purge(Dimension dimension) {
        return dimension.session().ledger().purge().thenApply(left -> new Remainder(dimension.name(), left));
    }

    private static int size(Backlog backlog) {
        return Math.clamp(backlog.broken + backlog.placed + backlog.hunters, 0, Integer.MAX_VALUE);
    }

    private static void describe(Call call, String dimension, Backlog left) {
        String places =
                left.samples.stream().map(at -> at.x + " " + at.y + " " + at.z).collect(Collectors.joining(", "));
        call.say(
                places.isEmpty() ? "hordeflow.purge.left" : "hordeflow.purge.left_near",
                dimension,
                left.broken,
                left.placed,
                left.hunters,
                places);
    }

    private static int report(Call call, List<Remainder> all) {
        List<Remainder> open =
                all.stream().filter(each -> size(each.left()) > 0).toList();
        if (open.isEmpty()) {
            call.announce("hordeflow.purge.complete");
        } else {
            call.announce("hordeflow.purge.begun");
            open.forEach(each -> describe(call, each.dimension(), each.left()));
            call.say("hordeflow.purge.again");
        }
        return open.stream().mapToInt(each -> size(each.left())).sum();
    }

    private static <T> CompletableFuture<List<T>> inAll(Function<Dimension, CompletableFuture<T>> ask) {
        List<CompletableFuture<T>> answers = HordeServer.running().orElseThrow().dimensions().stream()
                .map(ask)
                .toList();
        return CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new))
                .thenApply(_ -> answers.stream().map(CompletableFuture::join).toList());
    }
}
