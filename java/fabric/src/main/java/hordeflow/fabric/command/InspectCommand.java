package hordeflow.fabric.command;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.fabric.Dimension;
import hordeflow.fabric.HordeServer;
import hordeflow.fabric.Text;
import hordeflow.fabric.host.GameActor;
import hordeflow.fabric.host.GameZombie;
import hordeflow.runtime.wire.Clause;
import hordeflow.runtime.wire.Inspection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.arguments.EntityArgument;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** {@code /horde inspect}: what a zombie is doing, and why. */
final class InspectCommand {
    private InspectCommand() {}

    static LiteralArgumentBuilder<CommandSourceStack> build(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.executes(Call.local(InspectCommand::nearest))
                .then(Commands.argument("zombie", EntityArgument.entity())
                        .executes(Call.working(InspectCommand::chosen)));
    }

    private static int nearest(Call call, Dimension here) throws CommandSyntaxException {
        Vec3 from = call.source().getPosition();
        GameZombie nearest = here.entities()
                .zombies()
                .min(Comparator.comparingDouble(zombie ->
                        Math.hypot(Math.hypot(zombie.x() - from.x, zombie.z() - from.z), zombie.y() - from.y)))
                .orElseThrow(() -> Call.refusal("hordeflow.inspect.nobody"));
        return inspect(call, here, nearest);
    }

    private static int chosen(Call call) throws CommandSyntaxException {
        Entity entity = call.entity("zombie");
        Dimension there = HordeServer.dimensionOf(entity.level());
        if (there != null && there.entities().member(entity.getId()) instanceof GameZombie zombie) {
            return inspect(call, there, zombie);
        }
        throw Call.refusal("hordeflow.inspect.not_a_hunter");
    }

    private static int inspect(Call call, Dimension there, GameZombie zombie) throws CommandSyntaxException {
        String place = place(zombie);
        String exemption = call.runtime().paused() ? "hordeflow.exempt.paused" : zombie.exemption();
        if (exemption != null) {
            return call.say("hordeflow.inspect.vanilla", place, Text.of(exemption));
        }
        return call.when(
                there.session().inspect(zombie.id()),
                found -> found.isPresent()
                        ? describe(call, there, zombie, place, found.get())
                        : call.say("hordeflow.inspect.unknown", place));
    }

    private static int describe(Call call, Dimension there, GameZombie zombie, String place, Inspection inspection)
            throws CommandSyntaxException {
        String activity = inspection.activity.name().toLowerCase(Locale.ROOT);
        call.say(
                "hordeflow.inspect.activity_and_reason",
                place,
                Text.word("hordeflow.activity." + activity, activity),
                translated(inspection.clauses.stream()));
        call.say("hordeflow.inspect.state", inspection.state, Text.decimal(inspection.threat, 2));
        if (!inspection.role.isEmpty()) {
            call.say("hordeflow.inspect.role", inspection.role);
        }
        if (inspection.groupSize > 1) {
            call.say("hordeflow.inspect.group", inspection.group, inspection.groupSize);
        }
        GameActor prey = inspection.hasPrey ? there.entities().member(inspection.prey) : null;
        if (prey != null) {
            call.say("hordeflow.inspect.prey", prey.name(), place(prey));
        }
        if (inspection.approach.size() > 0) {
            call.say("hordeflow.inspect.approach", translated(inspection.approach.stream()));
        }
        if (inspection.hasCost) {
            double stepCost = call.runtime().config().number("flowOrthoCost");
            call.say("hordeflow.inspect.path_cost", Math.round(inspection.cost / stepCost));
        }
        DigBans.explain(
                call,
                there,
                Stream.concat(Stream.of(zombie), Stream.ofNullable(prey))
                        .map(actor -> DigBans.blockAt(actor.x(), actor.y(), actor.z()))
                        .toList());
        return call.when(there.session().clings(), clings -> {
            clings.stream()
                    .filter(cling -> cling.zombie() == zombie.id())
                    .forEach(cling -> call.say(
                            "hordeflow.inspect.cling_seconds", Text.decimal(secondsUntil(cling.until(), there), 1)));
            return 1;
        });
    }

    private static double secondsUntil(long tick, Dimension there) {
        return (double) Math.max(0, tick - there.blocks().gameTime()) / Call.TICKS_PER_SECOND;
    }

    /** Translates the engine's clauses, of which there is at least one, and joins them. */
    private static Component translated(Stream<Clause> clauses) {
        return clauses.map(
                        clause -> Text.of(clause.key, clause.arguments.stream().toArray()))
                .reduce((first, second) -> Text.of("hordeflow.inspect.clauses", first, second))
                .orElseThrow();
    }

    private static String place(GameActor actor) {
        return (int) Math.floor(actor.x()) + " " + (int) Math.floor(actor.y()) + " " + (int) Math.floor(actor.z());
    }
}
