package hordeflow.runtime;

import static hordeflow.runtime.RuntimeTest.assertFailsWith;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.api.BlockPoint;
import hordeflow.api.Claims;
import hordeflow.api.FieldId;
import hordeflow.api.FieldReading;
import hordeflow.api.Horde;
import hordeflow.api.Hordeflow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the public API as another mod uses it. */
class ApiTest {
    private static final BlockPoint GOAL = new BlockPoint(0, 64, 0);
    private static final BlockPoint START = new BlockPoint(10, 64, 0);

    private final TestServer server;
    private final Horde horde;

    ApiTest(@TempDir Path folder) {
        server = new TestServer(folder);
        horde = Hordeflow.horde(TestServer.DIMENSION).orElseThrow();
        server.tick();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aSubmittedFieldLeadsToItsGoalAndThenExpires() {
        FieldId field = horde.submitField(GOAL, 16, 1000).join();
        server.tickUntil("a path", () -> horde.readField(field, START).join() instanceof FieldReading.Way);
        BlockPoint at = START;
        for (int left = 10; left > 0; left--) {
            FieldReading.Way way = assertInstanceOf(
                    FieldReading.Way.class, horde.readField(field, at).join());
            assertEquals(10 * left, way.cost());
            at = way.next();
        }
        assertEquals(GOAL, at);

        List<FieldReading> many =
                horde.readField(field, Collections.nCopies(65_536, START)).join();
        assertEquals(Collections.nCopies(65_536, horde.readField(field, START).join()), many);

        server.world.time += 1000;
        server.tickUntil("its end", () -> horde.readField(field, START).join() == FieldReading.Blank.GONE);
    }

    @Test
    void aRequestedBreachIsDugByZombiesNearbyButBedrockIsRefused() {
        server.world.set(10, 64, 3, TestWorld.DIRT);
        TestZombie zombie = server.spawn(14.5, 0.5);
        server.tickUntil("the hunt", () -> zombie.x < 13);
        assertFalse(horde.requestBreach(new BlockPoint(10, 63, 3)).join());
        assertTrue(horde.requestBreach(new BlockPoint(10, 64, 3)).join());
        server.tickUntil("the breach", () -> server.world.stateAt(10, 64, 3) == TestWorld.AIR);
    }

    @Test
    void aChangeOfTheDenyListReachesBlocksThatTheEngineAlreadyKnows() {
        BlockPoint stone = new BlockPoint(10, 64, 3);
        server.world.set(stone.x(), stone.y(), stone.z(), TestWorld.STONE);
        server.spawn(14.5, 0.5);
        server.tickUntil("an accepted request", () -> horde.requestBreach(stone).join());
        assertTrue(server.runtime
                .config()
                .set("breakDenyList", "#test:rocks")
                .join()
                .applied());
        server.tick();
        assertFalse(horde.requestBreach(stone).join());
    }

    @Test
    void tooManyFieldsAreRefusedAndTheHordeGoesOn() {
        for (int x = 0; x < 200; x++) {
            horde.submitField(new BlockPoint(x, 64, 0), 1, 20)
                    .exceptionally(_ -> null)
                    .join();
        }
        assertFailsWith(IllegalStateException.class, horde.submitField(new BlockPoint(-1, 64, 0), 1, 20));
        assertTrue(server.runtime.failure().isEmpty());
    }

    @Test
    void aValueOutOfRangeFailsOnlyItsOwnFuture() {
        BlockPoint nowhere = new BlockPoint(Integer.MAX_VALUE, 0, 0);
        FieldId unknown = new FieldId(-1);
        List.of(
                        horde.submitField(GOAL, 0, 20),
                        horde.submitField(GOAL, 129, 20),
                        horde.submitField(GOAL, 16, -1),
                        horde.submitField(GOAL, 16, 72_001),
                        horde.submitField(nowhere, 16, 20),
                        horde.readField(unknown, nowhere),
                        horde.readField(unknown, Collections.nCopies(65_537, GOAL)),
                        horde.requestBreach(nowhere))
                .forEach(future -> assertFailsWith(IllegalArgumentException.class, future));
        assertEquals(FieldReading.Blank.GONE, horde.readField(unknown, GOAL).join());
        assertEquals(List.of(), horde.clings().join());
        assertTrue(Hordeflow.horde("test:other").isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"32000000, 64, 0", "-32000000, 64, -32000000", "0, 64, 31999999", "0, 31999999, 0", "0, -32000000, 0"})
    void requestsAtTheLastValidCoordinatesLeaveTheHordeRunning(int x, int y, int z) {
        BlockPoint edge = new BlockPoint(x, y, z);
        FieldId field = horde.submitField(edge, 32, 100).join();
        List<CompletableFuture<?>> others = List.of(
                horde.readField(field, edge),
                horde.requestBreach(edge),
                horde.decoy(edge, 512, 100),
                horde.noiseFactor(edge));
        others.forEach(request -> request.exceptionally(_ -> null).join());

        TestZombie zombie = server.spawn(14.5, 0.5);
        server.tickUntil("a hunt", () -> zombie.x < 5);
        assertEquals(Optional.empty(), server.runtime.failure());
    }

    @Test
    void claimsThatThrowAnythingProtectTheirLandAndLeaveTheHordeRunning() {
        for (Throwable fault :
                List.of(new IOException("no database"), new AssertionError(), new StackOverflowError())) {
            Claims broken = (_, _, _) -> ApiTest.<RuntimeException>throwUndeclared(fault);
            Hordeflow.addClaims(broken);
            try {
                TestZombie zombie = server.spawn(14.5, 0.5);
                server.tickUntil("a hunt", () -> zombie.x < 10);
                assertTrue(server.session.isClaimed(GOAL));
            } finally {
                Hordeflow.removeClaims(broken);
            }
        }
        assertEquals(Optional.empty(), server.runtime.failure());
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> boolean throwUndeclared(Throwable fault) throws T {
        throw (T) fault;
    }

    @Test
    @SuppressWarnings("NullAway")
    void nullClaimsAreRefusedAndProtectNothing() {
        assertThrows(NullPointerException.class, () -> Hordeflow.addClaims(null));
        assertFalse(server.session.isClaimed(GOAL));
    }
}
