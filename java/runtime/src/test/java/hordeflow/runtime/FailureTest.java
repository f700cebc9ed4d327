package hordeflow.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.api.BlockPoint;
import hordeflow.api.Hordeflow;
import hordeflow.runtime.wire.Nothing;
import hordeflow.runtime.wire.PanicRequest;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that the server goes on, whatever goes wrong in the middle of a hunt. */
class FailureTest {
    private final Path folder;
    private final TestServer server;
    private final TestZombie zombie;

    FailureTest(@TempDir Path folder) {
        this.folder = folder;
        server = new TestServer(folder);
        zombie = server.spawn(20.5, 0.5);
        server.tickUntil("the hunt", () -> zombie.driven);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private void assertSwitchedOffBy(String cause, String remedy) {
        server.tick();
        assertFalse(zombie.driven);
        assertTrue(Hordeflow.horde(TestServer.DIMENSION).isEmpty());
        RuntimeTest.assertFailsWith(IllegalStateException.class, server.session.status());
        server.session.save();
        server.close();
        String line = server.runtime.failure().orElseThrow();
        assertEquals(List.of(line), server.log.at(Level.ERROR));
        assertTrue(line.contains(cause) && line.contains(remedy) && line.lines().count() == 1, line);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPanicIsOneLineAndEveryZombieIsVanillaAgain(boolean onWorker) {
        PanicRequest request = new PanicRequest();
        request.onWorker = onWorker;
        RuntimeTest.assertFailsWith(
                IllegalStateException.class,
                server.session.engine.ask((library, handle) -> library.panicForTest(handle, request, new Nothing())));
        assertSwitchedOffBy("a test panic", "Restart");
        assertTrue(
                server.log.at(Level.DEBUG).stream().anyMatch(line -> line.startsWith("panic at")),
                "the library's own log lines reach the host");
    }

    @Test
    void aMissingGameMemberHandsBackEvenTheZombieThatThrowsAndStillSaves() {
        TestZombie broken = server.add(new TestZombie(server.world, 99, 9.5, 64, 0.5) {
            @Override
            public void setTarget(@Nullable TestPrey target) {
                throw new NoSuchMethodError("Mob.setTarget");
            }
        });
        server.tickUntil("the failure", () -> server.runtime.failure().isPresent());
        assertFalse(broken.driven);
        assertSwitchedOffBy("Mob.setTarget", "version of the game");
        assertTrue(Files.exists(TestServer.saveFile(folder)));
    }

    @Test
    void oneZombieFullOfNaNDoesNotStopTheRest() {
        server.spawn(5, 5).vx = Double.NaN;
        server.tickUntil("its arrival", () -> Math.hypot(zombie.x, zombie.z) < 3);
        assertEquals(1, server.session.status().join().zombies);
    }

    private static void onAnotherThread(Runnable work) {
        CompletableFuture.runAsync(work, job -> Thread.ofPlatform().start(job)).join();
    }

    @Test
    void aBlockChangedOnAnotherThreadReachesTheEngine() {
        BlockPoint near = new BlockPoint(10, 64, -3);
        BlockPoint far = new BlockPoint(11, 65, -4);
        server.world.set(near.x(), near.y(), near.z(), TestWorld.STONE);
        server.tickUntil(
                "a look at the section",
                () -> server.session.requestBreach(near).join());
        assertFalse(server.session.requestBreach(far).join());
        onAnotherThread(() -> server.world.set(far.x(), far.y(), far.z(), TestWorld.STONE));
        server.tick();
        assertTrue(server.session.requestBreach(far).join());
    }

    @Test
    void anEventFromAnotherThreadRunsOnTheSessionsThreadInItsOrder() {
        onAnotherThread(() -> server.session.remove(zombie.id));
        assertTrue(zombie.driven);
        server.session.addZombie(zombie);
        assertFalse(zombie.driven);
        server.tickUntil("the hunt", () -> zombie.driven);
    }

    @Test
    void aTickFromAnotherThreadSwitchesTheHordeOffAndSaysWhy() {
        onAnotherThread(server.session::startTick);
        assertTrue(zombie.driven);
        assertSwitchedOffBy("came from the thread", "Remove the mod");
    }

    @Test
    void aPauseHandsZombiesBackUntilItEnds() {
        server.runtime.setPaused(true);
        server.tick();
        assertFalse(zombie.driven);
        server.runtime.setPaused(false);
        server.tickUntil("the hunt", () -> zombie.driven);
    }
}
