package hordeflow.fabric.command;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import hordeflow.fabric.Dimension;
import hordeflow.fabric.HordeServer;
import hordeflow.fabric.Text;
import hordeflow.runtime.Session;
import hordeflow.runtime.wire.Status;
import java.util.List;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.Component;

/** {@code /horde status}. Its result is the number of hunters. */
final class StatusCommand {
    private StatusCommand() {}

    static LiteralArgumentBuilder<CommandSourceStack> build(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.executes(Call.working(StatusCommand::report));
    }

    private static int report(Call call) {
        List<Dimension> dimensions =
                HordeServer.running().map(HordeServer::dimensions).orElse(List.of());
        Component backEnd = dimensions.stream()
                .map(dimension -> dimension.status().backEnd)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .<Component>map(Component::literal)
                .orElseGet(() -> Text.of("hordeflow.status.no_back_end"));
        call.say(call.runtime().paused() ? "hordeflow.status.paused" : "hordeflow.status.running", backEnd);
        call.warnings().all().forEach(call::warn);
        dimensions.stream()
                .map(Dimension::status)
                .filter(status -> status.day > 0)
                .findFirst()
                .ifPresent(status -> PacingCommands.sayDay(call, status));
        long hunters = 0;
        for (Dimension dimension : dimensions) {
            Status status = dimension.status();
            hunters += status.hunters;
            if (status.zombies + status.offscreen + status.fields + status.broken + status.standing == 0) {
                call.say("hordeflow.status.empty", dimension.name());
            } else {
                describe(call, dimension, status);
            }
            PacingCommands.sayNight(call, status);
            status.caps.forEach(cap -> call.say("hordeflow.status.limit", cap));
            boolean here = dimension.gameLevel().equals(call.source().getLevel());
            DigBans.explain(call, dimension, here ? List.of(call.feet()) : List.of());
        }
        return (int) hunters;
    }

    private static void describe(Call call, Dimension dimension, Status status) {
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
