package hordeflow.fabric.command;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.api.BlockPoint;
import hordeflow.fabric.Dimension;
import hordeflow.runtime.wire.BreachView;
import java.util.Comparator;
import java.util.List;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.arguments.coordinates.BlockPosArgument;

/** Implements {@code /horde breach}, which lists the breaches or requests one. */
final class BreachCommand {
    private static final int MAX_LISTED = 10;

    private BreachCommand() {}

    static LiteralArgumentBuilder<CommandSourceStack> build(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.executes(Call.local(
                        (call, here) -> call.when(here.session().breaches(), breaches -> list(call, breaches))))
                .then(Commands.argument("pos", BlockPosArgument.blockPos())
                        .executes(Call.local(BreachCommand::request)));
    }

    private static int list(Call call, List<BreachView> breaches) {
        BlockPoint feet = call.feet();
        call.say(breaches.isEmpty() ? "hordeflow.breach.none" : "hordeflow.breach.open", breaches.size());
        List<BreachView> nearest = breaches.stream()
                .sorted(Comparator.comparingDouble(
                        breach -> Math.hypot(breach.block.x - feet.x(), breach.block.z - feet.z())))
                .limit(MAX_LISTED)
                .toList();
        for (BreachView breach : nearest) {
            long percent = Math.round(breach.progress * 100);
            call.say(
                    "hordeflow.breach.entry", breach.block.x, breach.block.y, breach.block.z, percent, breach.breakers);
        }
        return breaches.size();
    }

    private static int request(Call call, Dimension here) throws CommandSyntaxException {
        BlockPoint block = call.block("pos");
        String position = Call.coordinates(block);
        return call.when(here.session().requestBreach(block), accepted -> {
            if (!accepted) {
                throw Call.refusal("hordeflow.breach.refused", position);
            }
            return call.announce("hordeflow.breach.requested", position);
        });
    }
}
