package hordeflow.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.api.Hordeflow;
import hordeflow.runtime.loader.NativeLibrary;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Tests starting, configuring, saving and stopping. */
@Timeout(120)
class RuntimeTest {
    private final Path folder;

    RuntimeTest(@TempDir Path folder) {
        this.folder = folder;
    }

    static void assertFailsWith(Class<? extends Throwable> type, CompletableFuture<?> future) {
        assertInstanceOf(
                type, assertThrows(CompletionException.class, future::join).getCause());
    }

    @Test
    void anOptionIsChangedInTheFileAndInForceAndABadValueIsRefusedWithItsRange() throws IOException {
        try (TestServer server = new TestServer(folder)) {
            Config config = server.runtime.config();
            assertTrue(config.set("TICKBUCKETS", "7").join().applied());
            assertEquals(7, config.number("tickBuckets"));
            assertTrue(Files.readString(TestServer.configFile(folder)).contains("\"tickBuckets\": 7"));

            Config.Reply refusal =
                    config.set("tickBuckets", "\u00bd \ud83e\udddf").join();
            assertFalse(refusal.applied());
            assertTrue(refusal.messages().getFirst().contains("from 1 to 40, not \"\u00bd \ud83e\udddf\""));

            assertTrue(config.reset("tickBuckets").join().applied());
            Option option = config.option("tickbuckets").orElseThrow();
            assertEquals(List.of("5", "5", 40.0), List.of(option.value(), option.defaultValue(), option.max()));

            Files.writeString(TestServer.configFile(folder), "{\"leapEnabled\": false}");
            assertTrue(config.isOn("leapEnabled") && config.reload().join().applied());
            assertFalse(config.isOn("leapEnabled"));
        }
    }

    @Test
    void aBrokenConfigFileIsLoggedWithItsLineAndLeavesEditsOff() {
        try (TestServer server = TestServer.configured(folder, "{\n\"tickBuckets\": [")) {
            assertTrue(server.log.at(Level.ERROR).getFirst().contains("line 2"));
            assertFalse(server.runtime.config().isOn("blockOpsEnabled"));
            assertTrue(server.runtime.failure().isEmpty());
        }
    }

    @Test
    void aDamagedSaveIsSetAsideWholeWithAWarningAndTheNextSaveIsGood() throws IOException {
        Path file = TestServer.saveFile(folder);
        byte[] torn = {'{', '"', -1};
        Files.createDirectories(file.getParent());
        Files.write(file, torn);
        for (int warnings : new int[] {1, 0}) {
            TestServer server = new TestServer(folder);
            server.close();
            assertEquals(warnings, server.log.at(Level.WARNING).size());
            assertTrue(Files.exists(file));
        }
        assertArrayEquals(torn, Files.readAllBytes(file.resolveSibling("horde.json.broken")));
    }

    @Test
    void aLastSaveThatFailsSaysWhatIsLostAndSwitchesNothingOff() throws IOException {
        TestServer server = new TestServer(folder);
        server.settle();
        Files.writeString(TestServer.saveFile(folder).getParent(), "in the way of the folder");
        server.close();
        String line = server.log.at(Level.ERROR).getFirst();
        assertTrue(line.contains("cannot be written") && line.contains("Lost is"), line);
        assertTrue(server.runtime.failure().isEmpty());
    }

    @Test
    void noCallWaitsForABusyEngineAndRequestsPastTheCapAreRefused() {
        try (TestServer server = new TestServer(folder)) {
            CompletableFuture<Boolean> entered = new CompletableFuture<>();
            CompletableFuture<Boolean> gate = new CompletableFuture<>();
            CompletableFuture<Boolean> busy =
                    server.session.engine.ask((_, _) -> entered.complete(true) && gate.join());
            entered.join();
            server.spawn(5, 5);
            for (int tick = 0; tick < 10; tick++) {
                server.session.startTick();
                server.session.endTick();
                server.session.save();
            }
            var queued = IntStream.range(0, EngineThread.MAX_WAITING_REQUESTS)
                    .mapToObj(_ -> server.session.status())
                    .toList();
            assertFailsWith(IllegalStateException.class, server.session.status());
            server.session.close();
            assertEquals(9, server.session.costs().lateTicks());
            gate.complete(true);
            assertTrue(busy.join());
            assertEquals(0, queued.getLast().join().broken);
        }
    }

    @Test
    void aClosedSessionLeavesTheApiAndRefusesRequests() {
        TestServer server = new TestServer(folder);
        assertTrue(Hordeflow.horde(TestServer.DIMENSION).isPresent());
        server.session.close();
        server.session.close();
        assertTrue(Hordeflow.horde(TestServer.DIMENSION).isEmpty());
        assertFailsWith(IllegalStateException.class, server.session.clings());
        server.close();
        server.close();
        assertFailsWith(IllegalStateException.class, server.session.clings());
        assertFalse(server.runtime.config().reload().join().applied());
        assertEquals(List.of(), server.log.at(Level.ERROR));
    }

    private static ThreadFactory atMost(int threads) {
        AtomicInteger left = new AtomicInteger(threads);
        return work -> {
            if (left.getAndDecrement() <= 0) {
                throw new OutOfMemoryError("unable to create native thread");
            }
            return new Thread(work);
        };
    }

    private void runBriefly(int threads, TestLog log) {
        try (HordeRuntime runtime = HordeRuntime.start(
                () -> NativeLibrary.load(TestServer.GAME_FOLDER),
                atMost(threads),
                TestServer.configFile(folder),
                log)) {
            Session<TestZombie, TestPrey> session =
                    runtime.open("a:b", new TestWorld(), 1, TestServer.saveFile(folder));
            session.startTick();
            session.endTick();
            assertEquals(threads > 0, runtime.config().reload().join().applied());
        }
    }

    @Test
    void withNoThreadToSpareOneLineSaysSoAndWithOneEverythingWorks() {
        TestLog log = new TestLog();
        runBriefly(0, log);
        assertTrue(log.at(Level.ERROR).getFirst().contains("limits on threads"));
        assertFalse(Files.exists(TestServer.saveFile(folder)));
        runBriefly(1, log);
        assertTrue(Files.exists(TestServer.saveFile(folder)));
        assertEquals(1, log.at(Level.ERROR).size());
    }

    @Test
    void ourThreadsNeverKeepTheJvmAlive() {
        try (var _ = new TestServer(folder)) {
            assertEquals(
                    List.of(true),
                    Thread.getAllStackTraces().keySet().stream()
                            .filter(thread -> thread.getName().startsWith("hordeflow"))
                            .map(Thread::isDaemon)
                            .distinct()
                            .toList());
        }
    }
}
