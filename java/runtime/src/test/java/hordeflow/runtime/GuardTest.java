package hordeflow.runtime;

import static hordeflow.runtime.EngineThread.NOTHING;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrowsExactly;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.runtime.loader.NativeLibrary;
import hordeflow.runtime.wire.Nothing;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Opened;
import hordeflow.runtime.wire.Opening;
import hordeflow.runtime.wire.Orders;
import hordeflow.runtime.wire.Output;
import hordeflow.runtime.wire.PanicRequest;
import hordeflow.runtime.wire.Starting;
import hordeflow.runtime.wire.Status;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the JNI guard, by calling the library's entry points without any of the runtime's checks. */
class GuardTest {
    private final Native library = new Native();
    private final ByteBuffer reply = ByteBuffer.allocateDirect(1 << 16);
    private long server;
    private long engine;

    @BeforeEach
    void open(@TempDir Path folder) {
        NativeLibrary.load(TestServer.GAME_FOLDER);
        Starting starting = new Starting();
        starting.configFile = TestServer.configFile(folder).toString();
        server = library.start(0, starting, new Opened()).handle;
        engine = openEngine();
    }

    @AfterEach
    void close() {
        close(engine);
        library.stop(server, NOTHING, new Nothing());
    }

    private long openEngine() {
        return library.open(server, new Opening(), new Opened()).handle;
    }

    private void close(long handle) {
        library.close(handle, NOTHING, new Nothing());
    }

    private static void assertFails(Class<? extends RuntimeException> type, String words, Executable call) {
        String message = String.valueOf(assertThrowsExactly(type, call).getMessage());
        assertTrue(message.contains(words), message);
    }

    @Test
    void aHandleThatIsClosedInventedOrOfTheOtherKindIsRefused() {
        long closed = openEngine();
        close(closed);
        for (long handle : new long[] {closed, 0, -1, Long.MAX_VALUE, server}) {
            assertFails(IllegalStateException.class, "not the handle", () -> close(handle));
            assertFails(
                    IllegalStateException.class,
                    "not the handle",
                    () -> library.step(handle, new Observation(), new Orders()));
        }
        assertFails(IllegalStateException.class, "not the handle", () -> library.stop(engine, NOTHING, new Nothing()));
    }

    @Test
    void everyEntryPointIsLinkedAndRefusesBadBuffers() {
        List<Method> entries = Stream.of(Native.class.getDeclaredMethods())
                .filter(method -> Modifier.isNative(method.getModifiers()) && method.getParameterCount() == 4)
                .toList();
        assertFalse(entries.isEmpty());
        ByteBuffer direct = ByteBuffer.allocateDirect(8);
        for (Method entry : entries) {
            for (Object[] arguments : new Object[][] {
                {engine, null, 0, reply},
                {engine, direct, 0, null},
                {engine, ByteBuffer.allocate(8), 0, reply},
                {engine, direct, 9, reply},
                {engine, direct, -1, reply},
            }) {
                InvocationTargetException thrown =
                        assertThrowsExactly(InvocationTargetException.class, () -> entry.invoke(null, arguments));
                assertTrue(thrown.getCause() instanceof IllegalArgumentException, entry.getName());
            }
        }
    }

    @Test
    void aRequestThatIsCutShortIsRefused() {
        Observation seen = new Observation();
        seen.bodies.add();
        ByteBuffer request = new Output().encode(seen);
        assertFails(
                IllegalArgumentException.class,
                "cut short",
                () -> Native.step(engine, request, request.position() - 1, reply));
    }

    @Test
    void aReplyThatDoesNotFitIsKeptAndNothingIsWrittenPastItsBuffer() {
        int length = Native.status(engine, reply, 0, reply.slice(0, 2));
        assertTrue(length > 2);
        assertEquals(ByteBuffer.allocate(length), reply.slice(0, length));
        assertEquals(length, Native.collect(reply));
        assertEquals(
                new Output()
                        .encode(library.status(engine, NOTHING, new Status()))
                        .flip(),
                reply.slice(0, length));
    }

    @ParameterizedTest
    @CsvSource({
        "NaN position, finite",
        "infinite health, finite",
        "far body, Vec3",
        "far change, Cell",
        "wild state, StateId",
        "giant, size of a body",
        "upside-down level, highest y",
        "section without words, words of a section",
    })
    void aBadValueIsRefusedByNameAndTheEngineGoesOn(String fault, String words) {
        Observation seen = new Observation();
        switch (fault) {
            case "NaN position" -> seen.prey.add().at.y = Double.NaN;
            case "infinite health" -> seen.bodies.add().health = Float.POSITIVE_INFINITY;
            case "far body" -> seen.bodies.add().at.x = 1e300;
            case "far change" -> seen.changes.add().at.z = Integer.MIN_VALUE;
            case "wild state" -> seen.states.add().stateId = -1;
            case "giant" -> seen.bodies.add().height = 1e6;
            case "upside-down level" -> seen.level.minY = 1;
            default -> seen.sections.add().bits = 4;
        }
        assertFails(IllegalArgumentException.class, words, () -> library.step(engine, seen, new Orders()));
        assertEquals(List.of(), library.step(engine, new Observation(), new Orders()).drives);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPanicBecomesAnExceptionAndEndsThatEngineAlone(boolean onWorker) {
        PanicRequest request = new PanicRequest();
        request.onWorker = onWorker;
        assertFails(RuntimeException.class, "calls.rs", () -> library.panicForTest(engine, request, new Nothing()));
        assertFails(IllegalStateException.class, "panicked", () -> library.save(engine, NOTHING, new Nothing()));
        long other = openEngine();
        assertEquals(0, library.status(other, NOTHING, new Status()).zombies);
        close(other);
    }

    @Test
    void closingAnEngineWhileAnotherThreadStepsItOnlyMakesItsHandleStale() {
        long doomed = openEngine();
        CompletableFuture<Boolean> stepped = new CompletableFuture<>();
        CompletableFuture<Void> stepping = CompletableFuture.runAsync(() -> {
            Native own = new Native();
            assertFails(IllegalStateException.class, "not the handle", () -> {
                while (true) {
                    own.step(doomed, new Observation(), new Orders());
                    stepped.complete(true);
                }
            });
        });
        CompletableFuture.anyOf(stepped, stepping).join();
        close(doomed);
        stepping.join();
    }
}
