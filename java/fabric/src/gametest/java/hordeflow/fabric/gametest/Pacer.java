package hordeflow.fabric.gametest;

import hordeflow.fabric.Dimension;
import hordeflow.fabric.HordeServer;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import net.fabricmc.api.ModInitializer;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;

/**
 * Holds each tick until the engine has caught up. The game's test server never sleeps between ticks, so a test's time
 * would otherwise run out while the engine was still thinking or an edit waited for the disk.
 */
public final class Pacer implements ModInitializer {
    private static final long POLL_NANOS = 200_000;

    @Override
    public void onInitialize() {
        ServerTickEvents.END_SERVER_TICK.register(_ -> awaitEngines());
    }

    /** Waits until no engine is solving or writing. */
    public static void awaitEngines() {
        for (Dimension dimension :
                HordeServer.running().map(HordeServer::dimensions).orElse(List.of())) {
            while (isBusy(dimension)) {
                LockSupport.parkNanos(POLL_NANOS);
            }
        }
    }

    /** An engine's thread works in order, so its status arrives after its step. A failed engine is never busy. */
    private static boolean isBusy(Dimension dimension) {
        return dimension
                .session()
                .status()
                .handle((status, _) -> status != null && (status.solving > 0 || status.writing))
                .join();
    }
}
