package hordeflow.runtime;

import hordeflow.api.Horde;
import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.host.HostLog;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.loader.LoadFailure;
import hordeflow.runtime.loader.NativeLibrary;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/** Owns the engine's library, thread and options for as long as one server runs. */
public final class HordeRuntime implements AutoCloseable {
    /** This sentence ends the message of a failure that only a change to the mod can fix. */
    public static final String HOW_TO_REPORT = "To report this, run /horde status report and send the result to "
            + "the issue tracker of the site where you got Hordeflow.";

    private static final Map<String, LevelSession<?, ?>> HORDES = new ConcurrentHashMap<>();

    private final HostLog log;
    private final FailSwitch failSwitch;
    private final CachedConfig config = new CachedConfig(this::configure);
    private final List<LevelSession<?, ?>> sessions = new ArrayList<>();

    /** This is null if the library or its thread could not be started. */
    private final @Nullable NativeServer server;

    private volatile boolean paused;

    private HordeRuntime(Runnable loadLibrary, ThreadFactory threads, HostLog log) {
        this.log = log;
        failSwitch = new FailSwitch(log);
        server = connect(loadLibrary, threads, failSwitch, log);
    }

    /**
     * Loads the library and the config file. It never throws: if either cannot be done it logs one line, and returns
     * a runtime that has a {@link #failure} and whose sessions do nothing. It waits for both, so call it before the
     * first tick.
     */
    public static HordeRuntime start(Path gameFolder, Path configFile, HostLog log) {
        return start(() -> NativeLibrary.load(gameFolder), Thread::new, configFile, log);
    }

    static HordeRuntime start(Runnable loadLibrary, ThreadFactory threads, Path configFile, HostLog log) {
        HordeRuntime runtime = new HordeRuntime(loadLibrary, threads, log);
        if (runtime.server != null) {
            try {
                runtime.server.start(configFile, runtime.config).join();
            } catch (CompletionException fault) {
                runtime.failSwitch.trip("The engine could not start", fault);
            }
        }
        return runtime;
    }

    private static @Nullable NativeServer connect(
            Runnable loadLibrary, ThreadFactory threads, FailSwitch failSwitch, HostLog log) {
        try {
            loadLibrary.run();
            return new NativeServer(threads, failSwitch, log);
        } catch (LoadFailure failure) {
            failSwitch.trip(String.valueOf(failure.getMessage()));
        } catch (OutOfMemoryError exhausted) {
            failSwitch.trip("The engine's thread could not be started (%s). Zombies are vanilla. ".formatted(exhausted)
                    + "Raise the server's limits on threads and memory.");
        } catch (RuntimeException | LinkageError fault) {
            failSwitch.trip("The engine could not start", fault);
        }
        return null;
    }

    private CompletableFuture<Config.Reply> configure(CachedConfig.Change change) {
        if (server == null) {
            return CompletableFuture.failedFuture(
                    new IllegalStateException(failure().orElseThrow()));
        }
        return server.configure(config, change);
    }

    /** Finds the open session of a dimension, for the public API. */
    public static Optional<Horde> findHorde(String dimension) {
        return Optional.ofNullable(HORDES.get(dimension))
                .filter(LevelSession::isWorking)
                .map(Horde.class::cast);
    }

    /**
     * Starts the engine of a dimension. Call it on the server thread.
     *
     * @param dimension its identifier, such as {@code minecraft:overworld}
     * @param saveFile where the engine's state is kept between runs; neither it nor its folder need exist
     */
    public <Z extends HostZombie<P>, P extends HostPrey> Session<Z, P> open(
            String dimension, HostLevel<Z> level, long seed, Path saveFile) {
        Engine engine = new Engine(server, failSwitch, config, dimension, seed, saveFile);
        Driver<Z, P> driver = new Driver<>(level, engine, log, System::nanoTime);
        LevelSession<Z, P> session = new LevelSession<>(dimension, this, engine, driver);
        sessions.add(session);
        HORDES.put(dimension, session);
        return session;
    }

    /** Drops a session from the runtime. Each session calls this once, when it closes. */
    void forget(String dimension, LevelSession<?, ?> session) {
        sessions.remove(session);
        HORDES.remove(dimension, session);
    }

    FailSwitch failSwitch() {
        return failSwitch;
    }

    public Config config() {
        return config;
    }

    /** Pauses or resumes the horde. While it is paused, every zombie is vanilla, but placed blocks still expire. */
    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    public boolean paused() {
        return paused;
    }

    /** Returns why the horde is switched off, with the remedy, in one line. It is empty while the horde works. */
    public Optional<String> failure() {
        return failSwitch.failure();
    }

    /**
     * Switches the horde off until the server restarts. Only the first call is logged. Each session hands its zombies
     * back on its next tick. Any thread may call this.
     */
    public void fail(String causeAndRemedy) {
        failSwitch.trip(causeAndRemedy);
    }

    /** Closes the sessions, and waits up to ten seconds for their saves. Call it on the server thread as it stops. */
    @Override
    public void close() {
        for (LevelSession<?, ?> session : List.copyOf(sessions)) {
            session.close();
        }
        if (server == null) {
            return;
        }
        boolean hasStopped = server.close();
        if (!hasStopped) {
            log.log(Level.WARNING, "The engine did not stop in ten seconds, so its latest state may not be saved.");
        }
    }
}
