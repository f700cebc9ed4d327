package hordeflow.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.api.Cling;
import hordeflow.runtime.wire.Activity;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole sieges, through the real library. */
class SiegeTest {
    /** And only from where the leap comes down on the prey. */
    private static final String ALWAYS_LEAP =
            "{\"leapChance\": 1, \"leapCooldownActivations\": 1, \"leapMaxRange\": 3.4}";

    /** A roofed stone hall around the player, on an island in a chasm three wide, with six zombies outside. */
    private static TestServer keep(Path folder) {
        TestServer server = TestServer.configured(folder, ALWAYS_LEAP);
        server.world.fill(12, 40, 63, TestWorld.AIR);
        server.world.fill(9, 40, 63, TestWorld.BEDROCK);
        server.world.fill(8, 64, 69, TestWorld.STONE);
        server.world.fill(7, 64, 68, TestWorld.AIR);
        for (int i = 0; i < 6; i++) {
            server.spawn(-20.5, i - 2.5);
        }
        return server;
    }

    @Test
    void aHordeBridgesAChasmBreachesAWallAndClingsToThePlayer(@TempDir Path folder) {
        try (TestServer server = keep(folder)) {
            TestWorld world = server.world;
            server.tickUntil("a bridge", () -> world.placed > 0);
            server.tickUntil("cracks", () -> !world.cracks.isEmpty());
            server.tickUntil("a swing", () -> server.zombies.stream().anyMatch(zombie -> zombie.swings > 0));
            assertFalse(server.session.breaches().join().isEmpty());
            server.tickUntil("a breach", () -> world.broken >= 2);
            server.tickUntil("a gnaw", () -> server.player.gnawed > 0);

            Cling cling = server.session.clings().join().getFirst();
            TestZombie clinger = server.zombies.stream()
                    .filter(zombie -> zombie.id == cling.zombie())
                    .findAny()
                    .orElseThrow();
            assertTrue(clinger.clinging && clinger.y > server.player.y && cling.until() > world.time);
            assertEquals(
                    Activity.CLINGING, server.session.inspect(clinger.id).join().orElseThrow().activity);
            assertEquals(world.broken, server.session.status().join().broken);

            server.session.close();
            assertTrue(server.zombies.stream().noneMatch(zombie -> zombie.driven || zombie.clinging));
            assertTrue(world.cracks.isEmpty());
            assertEquals(List.of(), server.log.at(Level.ERROR));
        }
    }

    @Test
    void switchingEditsOffInMidSiegeStopsThemFromTheNextTickAndOnAgainResumesThem(@TempDir Path folder) {
        try (TestServer server = keep(folder)) {
            TestWorld world = server.world;
            server.tickUntil("a bridge", () -> world.placed > 0);
            assertTrue(server.runtime
                    .config()
                    .set("blockOpsEnabled", "false")
                    .join()
                    .applied());
            int edits = world.placed + world.broken;
            long end = world.time + 300;
            server.tickUntil("the wait", () -> world.time == end);
            assertEquals(edits, world.placed + world.broken);
            assertTrue(server.runtime.config().reset("blockOpsEnabled").join().applied());
            server.tickUntil("a breach", () -> world.broken > 0);
        }
    }

    @Test
    void placedBlocksAreRememberedAcrossARestart(@TempDir Path folder) {
        int placed;
        try (TestServer server = keep(folder)) {
            server.tickUntil("a bridge", () -> server.world.placed > 0);
            placed = server.world.placed;
        }
        try (TestServer server = new TestServer(folder)) {
            assertEquals(placed, server.session.status().join().standing);
        }
    }
}
