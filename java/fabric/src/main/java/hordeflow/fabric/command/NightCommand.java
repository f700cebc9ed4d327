package hordeflow.fabric.command;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.fabric.Dimension;
import hordeflow.fabric.host.GamePrey;
import hordeflow.runtime.wire.NightPhase;
import hordeflow.runtime.wire.NightRefusal;
import hordeflow.runtime.wire.NightState;
import hordeflow.runtime.wire.NoStart;
import hordeflow.runtime.wire.SparedPlayer;
import hordeflow.runtime.wire.Status;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;

/**
 * Implements {@code /horde night}. By itself the command fails unless a horde night is on, and its result is the number
 * of the wave, or 0 during the warning.
 */
final class NightCommand {
    private NightCommand() {}

    static LiteralArgumentBuilder<CommandSourceStack> build(LiteralArgumentBuilder<CommandSourceStack> node) {
        return node.executes(Call.local(NightCommand::reportWave))
                .then(Commands.literal("start").executes(Call.local((call, here) -> setNight(call, here, true))))
                .then(Commands.literal("end").executes(Call.local((call, here) -> setNight(call, here, false))));
    }

    /** Answers without the engine, so that a function can ask on every tick and always gets the wave that it ran for. */
    private static int reportWave(Call call, Dimension here) throws CommandSyntaxException {
        NightState night = here.session().night();
        if (night.phase == NightPhase.OFF || night.phase == NightPhase.RETREAT) {
            throw Call.refusal("hordeflow.night.none_yet");
        }
        if (night.wave == 0) {
            call.say("hordeflow.night.before_waves");
        } else {
            call.say("hordeflow.night.wave", night.wave, night.waves);
        }
        return night.wave;
    }

    /** Gives the lines that {@code /horde status} has about a dimension's horde night. */
    static void sayStatus(Call call, Dimension dimension, Status status) {
        if (status.wave > 0) {
            call.say("hordeflow.night.now_in_wave", status.wave, status.waves, status.reserve);
        } else if (status.hordeNight) {
            call.say("hordeflow.night.now");
        }
        if (status.reserveIsHeld) {
            call.say("hordeflow.night.held");
        }
        for (SparedPlayer spared : status.sparedPlayers) {
            if (dimension.entities().member(spared.player) instanceof GamePrey player) {
                call.say(keyOf(spared.reason), player.name());
            }
        }
        if (status.hasNextNight) {
            boolean tonight = status.nextNight == status.day;
            call.say(tonight ? "hordeflow.night.tonight" : "hordeflow.night.next", status.nextNight);
        }
    }

    private static int setNight(Call call, Dimension here, boolean on) throws CommandSyntaxException {
        if (on && call.runtime().paused()) {
            throw Call.refusal("hordeflow.night.paused");
        }
        return call.when(here.session().setNight(on), refusal -> {
            if (refusal.isPresent()) {
                throw Call.refusal(keyOf(refusal.get()));
            }
            return call.announce(on ? "hordeflow.night.started" : "hordeflow.night.ended");
        });
    }

    private static String keyOf(NightRefusal refusal) {
        return switch (refusal) {
            case ALREADY_ON -> "hordeflow.night.already";
            case NOT_ON -> "hordeflow.night.none";
            case DAYTIME -> "hordeflow.night.daytime";
            case NO_MONSTERS -> "hordeflow.night.no_monsters";
        };
    }

    private static String keyOf(NoStart reason) {
        return switch (reason) {
            case NO_GROUND -> "hordeflow.night.spared_no_ground";
            case WALLED -> "hordeflow.night.spared_walled";
            case CLAIMED -> "hordeflow.night.spared_claimed";
            case NOT_HUNTED -> "hordeflow.night.spared_not_hunted";
        };
    }
}
