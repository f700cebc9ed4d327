package hordeflow.runtime;

import hordeflow.api.Horde;
import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.host.HostLog;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import java.nio.file.Path;
import java.util.Optional;

/** The engine's library, thread and options, for as long as one server runs. */
@SuppressWarnings("DoNotCallSuggester")
public final class HordeRuntime implements AutoCloseable {
    private HordeRuntime() {}

    /**
     * Loads the library and the config file. It never throws: if either cannot be done it logs one line, and returns
     * a runtime that has a {@link #failure} and whose sessions do nothing.
     */
    public static HordeRuntime start(Path gameFolder, Path configFile, HostLog log) {
        throw new UnsupportedOperationException();
    }

    /** The open session of this dimension, for the public API. */
    public static Optional<Horde> findHorde(String dimension) {
        return Optional.empty();
    }

    /**
     * Starts the engine of a dimension. Call it on the server thread.
     *
     * @param dimension its identifier, such as {@code minecraft:overworld}
     * @param saveFile where the engine's state is kept between runs; neither it nor its folder need exist
     */
    public <Z extends HostZombie<P>, P extends HostPrey> Session<Z, P> open(
            String dimension, HostLevel<Z> level, long seed, Path saveFile) {
        throw new UnsupportedOperationException();
    }

    public Config config() {
        throw new UnsupportedOperationException();
    }

    /** While paused, every zombie is vanilla. Placed blocks still expire. */
    public void setPaused(boolean paused) {
        throw new UnsupportedOperationException();
    }

    public boolean paused() {
        throw new UnsupportedOperationException();
    }

    /** Why the horde is switched off, with the remedy, in one line. Empty while it works. */
    public Optional<String> failure() {
        throw new UnsupportedOperationException();
    }

    /**
     * Switches the horde off until the server restarts. Only the first call is logged. Each session hands its zombies
     * back on its next tick. Any thread may call this.
     */
    public void fail(String causeAndRemedy) {
        throw new UnsupportedOperationException();
    }

    /** Closes the sessions, and waits up to ten seconds for their saves. Call it on the server thread as it stops. */
    @Override
    public void close() {
        throw new UnsupportedOperationException();
    }
}
