package hordeflow.fabric.command;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.api.BlockPoint;
import hordeflow.fabric.Dimension;
import hordeflow.runtime.wire.BreachView;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.commands.arguments.coordinates.BlockPosArgument;

/** {@code /horde breach}: lists the breaches, or asks for one. */
final class BreachCommand {
    private static final int MAX_LISTED = 10;

    private BreachCommand() {}

    static LiteralArgumentBuilder<CommandSourceStack> node() {
        return Commands.literal("breach")
                .executes(Call.local(
                        (call, here) -> call.when(here.session().breaches(), breaches -> list(call, breaches))))
                .then(Commands.argument("pos", BlockPosArgument.blockPos())
                        .executes(Call.local(BreachCommand::request)));
    }

    private static void list(Call call, List<BreachView> breaches) {
        BlockPoint feet = call.feet();
        call.say(
                breaches.isEmpty()
                        ? "No breach is open in this dimension."
                        : "Open breaches: " + breaches.size() + ". The nearest:");
        breaches.stream()
                .sorted(Comparator.comparingDouble(
                        breach -> Math.hypot(breach.block.x - feet.x(), breach.block.z - feet.z())))
                .limit(MAX_LISTED)
                .forEach(breach -> call.say(String.format(
                        Locale.ROOT,
                        "  %d %d %d: %.0f%% through, breakers %d",
                        breach.block.x,
                        breach.block.y,
                        breach.block.z,
                        breach.progress * 100,
                        breach.breakers)));
    }

    private static int request(Call call, Dimension here) throws CommandSyntaxException {
        BlockPoint block = call.block("pos");
        String place = block.x() + " " + block.y() + " " + block.z();
        return call.when(here.session().requestBreach(block), accepted -> {
            if (accepted) {
                call.announce("Zombies near " + place + " will break it.");
            } else {
                call.refuse("The block at " + place + " may not be broken, or no zombie is near it.");
            }
        });
    }
}
