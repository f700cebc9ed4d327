package hordeflow.fabric;

import java.time.Duration;
import java.util.Optional;
import net.minecraft.server.level.ServerLevel;

/** Notices when the game has stopped ticking. Commands still run then, but nothing that they begin goes on. */
public final class Heartbeat {
    /** An empty server that has not ticked for this long is paused. The game fires no event when it pauses. */
    Duration longestGap = Duration.ofSeconds(1);

    private long lastTickNanos = System.nanoTime();

    Heartbeat() {}

    void serverTicked() {
        lastTickNanos = System.nanoTime();
    }

    /** Returns why the level does not tick, with the remedy. The result is empty if the level ticks. */
    public Optional<Warning> standstill(ServerLevel level) {
        if (!level.tickRateManager().runsNormally()) {
            return Optional.of(new Warning("hordeflow.warning.frozen"));
        }
        boolean isEmpty = level.getServer().getPlayerList().getPlayers().isEmpty();
        boolean isSilent = System.nanoTime() - lastTickNanos >= longestGap.toNanos();
        return isEmpty && isSilent ? Optional.of(new Warning("hordeflow.warning.server_paused")) : Optional.empty();
    }
}
