package hordeflow.runtime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** The benchmark of {@code make java-bench}: the time that a session takes from the server thread in a tick. */
final class ServerShare {
    private static final int WARM_UP_TICKS = 3000;
    private static final int TICKS = 600;
    private static final long TICK_NANOS = 50_000_000;

    private ServerShare() {}

    static void main() throws IOException {
        System.out.println("zombies  driven  pace          median ms  99th ms  share of a tick  engine thread ms");
        for (int zombies : new int[] {1000, 10_000}) {
            Path folder = Files.createTempDirectory(Files.createDirectories(TestServer.GAME_FOLDER), "bench");
            try (TestServer server = new TestServer(folder)) {
                Chase chase = new Chase(server, zombies);
                chase.warmUp(WARM_UP_TICKS * 1000 / zombies);
                measure(server, chase, "back to back", 0);
                // Between real ticks the caches go cold and the engine's thread falls asleep.
                measure(server, chase, "20 a second", TICK_NANOS);
            }
        }
    }

    private static void measure(TestServer server, Chase chase, String pace, long periodNanos) {
        long[] nanos = new long[TICKS];
        for (int tick = 0; tick < TICKS; tick++) {
            long next = System.nanoTime() + periodNanos;
            nanos[tick] = chase.tick();
            LockSupport.parkNanos(next - System.nanoTime());
        }
        server.runtime.failure().ifPresent(line -> {
            throw new IllegalStateException(line);
        });
        Arrays.sort(nanos);
        Session.Costs costs = server.session.costs();
        System.out.printf(
                "%7d %7d  %-12s %10.3f %8.3f %14.2f %% %17.3f%n",
                server.zombies.size(),
                costs.driven(),
                pace,
                nanos[TICKS / 2] / 1e6,
                nanos[TICKS * 99 / 100] / 1e6,
                100.0 * nanos[TICKS / 2] / TICK_NANOS,
                costs.engineMillis());
    }
}
