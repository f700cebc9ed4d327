package hordeflow.fabric.command;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import hordeflow.fabric.ClaimMods;
import hordeflow.fabric.Dimension;
import hordeflow.fabric.HookCheck;
import hordeflow.fabric.HordeflowMod;
import hordeflow.fabric.Text;
import hordeflow.runtime.Session;
import hordeflow.runtime.wire.Status;
import java.util.List;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.network.chat.Component;

/** Implements {@code /horde status}. The command's result is the number of hunters. */
final class StatusCommand {
    private StatusCommand() {}

    static LiteralArgumentBuilder<CommandSourceStack> build(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.executes(Call.working(StatusCommand::report))
                .then(Commands.literal("report").executes(Call.always(BugReport::write)));
    }

    static int report(Call call) {
        List<Dimension> dimensions = call.server().dimensions();
        call.say(
                call.runtime().paused() ? "hordeflow.status.is_paused" : "hordeflow.status.is_running",
                HordeflowMod.version(),
                backEnd(dimensions),
                call.server().preset());
        sayHooks(call);
        sayClaims(call);
        for (String problem : call.runtime().config().problems()) {
            call.say("hordeflow.status.config_problem", problem);
        }
        call.warnings().all().forEach(call::warn);
        call.warnOfStandstill();
        sayDay(call, dimensions);
        long hunters = 0;
        for (Dimension dimension : dimensions) {
            Status status = dimension.status();
            hunters += status.hunters;
            reportDimension(call, dimension, status);
        }
        return (int) hunters;
    }

    static void sayHooks(Call call) {
        String applied = String.join(", ", HookCheck.applied());
        List<String> missing = HookCheck.missing();
        if (missing.isEmpty()) {
            call.say("hordeflow.status.all_hooks", applied);
        } else {
            call.say("hordeflow.status.some_hooks", String.join(", ", missing), applied);
        }
    }

    private static void sayClaims(Call call) {
        List<String> respected = ClaimMods.respected();
        call.say(
                respected.isEmpty() ? "hordeflow.status.no_claims" : "hordeflow.status.claims",
                String.join(", ", respected));
    }

    private static Component backEnd(List<Dimension> dimensions) {
        for (Dimension dimension : dimensions) {
            String name = dimension.status().backEnd;
            if (!name.isEmpty()) {
                return Component.literal(name);
            }
        }
        return Text.of("hordeflow.status.no_back_end");
    }

    /** All dimensions share the calendar, so the first one that knows the day reports it. */
    private static void sayDay(Call call, List<Dimension> dimensions) {
        for (Dimension dimension : dimensions) {
            Status status = dimension.status();
            if (status.day > 0) {
                PacingCommands.sayDay(call, status);
                return;
            }
        }
    }

    private static void reportDimension(Call call, Dimension dimension, Status status) {
        boolean empty = status.zombies + status.offscreen + status.fields + status.broken + status.standing == 0;
        if (empty) {
            call.say("hordeflow.status.empty", dimension.name());
        } else {
            sayCountsAndCosts(call, dimension, status);
        }
        NightCommand.sayStatus(call, dimension, status);
        for (String limit : status.caps) {
            call.say("hordeflow.status.limit", limit);
        }
        boolean callerIsHere = dimension.gameLevel().equals(call.source().getLevel());
        DigBans.explain(call, dimension, callerIsHere ? List.of(call.feet()) : List.of());
    }

    private static void sayCountsAndCosts(Call call, Dimension dimension, Status status) {
        Session.Costs costs = dimension.session().costs();
        call.say(
                "hordeflow.status.counts",
                dimension.name(),
                status.zombies,
                status.hunters,
                status.clinging,
                status.fields,
                status.breaches,
                status.offscreen);
        if (status.resting > 0) {
            call.say("hordeflow.status.resting", status.resting);
        }
        call.say("hordeflow.status.blocks", status.broken, status.placed, status.standing);
        call.say(
                "hordeflow.status.tick",
                Text.decimal(costs.serverMillis(), 2),
                Text.decimal(costs.engineMillis(), 2),
                costs.lateTicks());
        call.say(
                "hordeflow.status.solves",
                status.solves,
                Text.decimal(status.usualSolveMicros / 1e3, 1),
                Text.decimal(status.lastSolveMicros / 1e3, 1),
                Text.decimal((status.mirrorBytes + status.fieldBytes) / 1e6, 1));
    }
}
