package hordeflow.runtime;

import hordeflow.runtime.wire.Nothing;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Opened;
import hordeflow.runtime.wire.Opening;
import hordeflow.runtime.wire.Orders;
import hordeflow.runtime.wire.Settings;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stands for one dimension's engine in the library. Every call to the library is queued for the engine's thread. */
final class Engine implements Stepper {
    @FunctionalInterface
    interface Request<T> {
        T make(Native library, long engine);
    }

    /**
     * Only the server thread ends {@code IDLE} and {@code FINISHED}, and only the engine's thread ends {@code
     * STEPPING}.
     */
    private enum Phase {
        IDLE,
        STEPPING,
        FINISHED
    }

    /** This is null if the library never started, in which case the fail switch has tripped. */
    private final @Nullable NativeServer server;

    private final FailSwitch failSwitch;
    private final CachedConfig config;
    private final Path saveFile;
    private final AtomicBoolean saveQueued = new AtomicBoolean();
    private final Orders orders = new Orders();
    private final Average stepMillis = new Average();
    private volatile Phase phase = Phase.IDLE;
    private volatile boolean wasAsked;
    private int ordersVersion;

    /** Only the engine's thread uses the handle. It is 0 unless the engine is open. */
    private long handle;

    Engine(
            @Nullable NativeServer server,
            FailSwitch failSwitch,
            CachedConfig config,
            String dimension,
            long seed,
            Path saveFile) {
        this.server = server;
        this.failSwitch = failSwitch;
        this.config = config;
        this.saveFile = saveFile;
        if (server != null && !failSwitch.tripped()) {
            server.thread.run(library -> open(server, library, dimension, seed));
        }
    }

    private void open(NativeServer server, Native library, String dimension, long seed) {
        Opening opening = new Opening();
        opening.seed = seed;
        opening.dimension = dimension;
        opening.hasStoreFile = true;
        opening.storeFile = saveFile.toAbsolutePath().toString();
        handle = library.open(server.handle(), opening, new Opened()).handle;
    }

    @Override
    public boolean idle() {
        return phase == Phase.IDLE;
    }

    @Override
    public void begin(Observation seen) {
        phase = Phase.STEPPING;
        wasAsked = false;
        if (server != null) {
            server.thread.run(library -> step(server, library, seen));
        }
    }

    private void step(NativeServer server, Native library, Observation seen) {
        long start = System.nanoTime();
        ordersVersion = config.version();
        library.step(handle, seen, orders);
        if (orders.restaged) {
            config.adopt(library.settings(server.handle(), EngineThread.NOTHING, new Settings()));
        }
        stepMillis.addNanos(System.nanoTime() - start);
        phase = Phase.FINISHED;
    }

    @Override
    public void takeOrders(Consumer<Orders> taker) {
        if (phase == Phase.FINISHED) {
            taker.accept(orders);
            phase = Phase.IDLE;
        }
    }

    @Override
    public boolean wasAsked() {
        return wasAsked;
    }

    @Override
    public int optionsVersion() {
        return config.version();
    }

    @Override
    public int ordersVersion() {
        return ordersVersion;
    }

    double stepMillis() {
        return stepMillis.millis();
    }

    <T> CompletableFuture<T> ask(Request<T> request) {
        if (server == null) {
            return CompletableFuture.failedFuture(
                    new IllegalStateException(failSwitch.failure().orElseThrow()));
        }
        return server.thread.ask(library -> {
            wasAsked = true;
            if (handle == 0) {
                throw new EngineThread.Unavailable("the dimension has been unloaded");
            }
            return request.make(library, handle);
        });
    }

    void save() {
        if (server == null) {
            return;
        }
        boolean wasQueued = saveQueued.getAndSet(true);
        if (!wasQueued) {
            server.thread.run(library -> {
                saveQueued.set(false);
                saveNow(library);
            });
        }
    }

    /** An engine that has panicked refuses to save, which leaves its last good file in place. */
    private void saveNow(Native library) {
        if (handle != 0) {
            library.save(handle, EngineThread.NOTHING, new Nothing());
        }
    }

    void close() {
        if (server != null) {
            server.thread.run(this::saveNow);
            server.thread.run(this::closeNow);
        }
    }

    private void closeNow(Native library) {
        long openHandle = handle;
        handle = 0;
        if (openHandle != 0) {
            library.close(openHandle, EngineThread.NOTHING, new Nothing());
        }
    }
}
