package hordeflow.runtime;

import hordeflow.api.BlockPoint;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.NightState;
import hordeflow.runtime.wire.SoundKind;
import java.util.List;
import java.util.Optional;

/**
 * Stands between the host and a {@link Driver}. It runs the driver on one thread only, and lets no exception reach the
 * host.
 */
final class LevelSession<Z extends HostZombie<P>, P extends HostPrey> extends EngineQueries implements Session<Z, P> {
    private final Thread ownThread = Thread.currentThread();
    private final Average serverMillis = new Average();
    private final Inbox inbox = new Inbox();
    private final String dimension;
    private final HordeRuntime runtime;
    private final Driver<Z, P> driver;
    private final Ledger ledger;
    private final Runnable startTick = this::startDriver;
    private final Runnable endTick = this::endDriver;
    private int optionsVersion;
    private long startTickNanos;
    private volatile boolean closed;

    LevelSession(String dimension, HordeRuntime runtime, Engine engine, Driver<Z, P> driver) {
        super(engine);
        this.dimension = dimension;
        this.runtime = runtime;
        this.driver = driver;
        ledger = new Ledger(engine, driver.repairs, driver.causes, this::acceptsCalls, this::fail);
        driver.nights.listeners.setDimension(dimension);
        configureClaims();
    }

    private void configureClaims() {
        Optional<Option> option = runtime.config().option("siegeOnlineOwners");
        boolean siegesOnlineOwners = option.isPresent() && option.get().value().equals("true");
        driver.claims.configure(dimension, siegesOnlineOwners);
    }

    @Override
    public Ledger ledger() {
        return ledger;
    }

    boolean isWorking() {
        return !runtime.failSwitch().tripped();
    }

    private boolean isOwnThread() {
        return Thread.currentThread().equals(ownThread);
    }

    private boolean isActive() {
        return !closed && isWorking();
    }

    private boolean acceptsCalls() {
        return isOwnThread() && isActive();
    }

    /**
     * Runs an event at once on the session's thread. An event from another thread is queued, and runs before the next
     * work of the session's thread.
     */
    private void submit(Runnable event) {
        if (isOwnThread()) {
            runSafely(event);
        } else if (isActive()) {
            inbox.add(event);
        }
    }

    /** Switches the horde off, because a call that cannot be queued has come from another thread. */
    private void failForWrongThread(String call) {
        runtime.fail("%s of %s came from the thread %s, and not from %s. Zombies are vanilla. "
                        .formatted(call, dimension, Thread.currentThread().getName(), ownThread.getName())
                + "Remove the mod that runs levels on other threads.");
    }

    /**
     * Runs the queued events and then {@code work}. Both call the host, and anything that it throws switches the horde
     * off.
     */
    private void runSafely(Runnable work) {
        try {
            if (isActive()) {
                inbox.runEvents();
                work.run();
            }
        } catch (Throwable fault) {
            fail(fault);
        }
    }

    private void fail(Throwable fault) {
        runtime.failSwitch().trip("The horde could not be driven in " + dimension, fault);
    }

    /** Runs one half of a tick, and returns how many nanoseconds that took. */
    private long runTimed(Runnable half) {
        long start = System.nanoTime();
        if (isOwnThread()) {
            runSafely(half);
            if (!isWorking()) {
                driver.abandon();
            }
        } else {
            failForWrongThread("A tick");
        }
        return System.nanoTime() - start;
    }

    @Override
    public void startTick() {
        startTickNanos = runTimed(startTick);
    }

    private void startDriver() {
        if (optionsVersion != engine.optionsVersion()) {
            optionsVersion = engine.optionsVersion();
            configureClaims();
        }
        driver.startTick(runtime.paused());
    }

    @Override
    public void endTick() {
        long endTickNanos = runTimed(endTick);
        serverMillis.addNanos(startTickNanos + endTickNanos);
    }

    private void endDriver() {
        inbox.passBlocksTo(driver.terrain);
        driver.endTick();
    }

    @Override
    public void addZombie(Z zombie) {
        submit(() -> {
            driver.roster.addZombie(zombie);
            driver.handovers.arrived(zombie);
        });
    }

    @Override
    public void addPrey(P prey) {
        submit(() -> {
            driver.roster.addPrey(prey);
            driver.players.arrived(prey);
        });
    }

    @Override
    public void remove(int id) {
        submit(() -> driver.roster.remove(id));
    }

    @Override
    public void playerLoggedOut(P player) {
        submit(() -> driver.players.loggedOut(player));
    }

    @Override
    public void blockChanged(int x, int y, int z) {
        if (acceptsCalls()) {
            driver.terrain.blockChanged(x, y, z);
        } else if (isActive()) {
            inbox.blockChanged(x, y, z);
        }
    }

    @Override
    public void chunkUnloaded(int x, int z) {
        submit(() -> {
            driver.terrain.chunkUnloaded(x, z);
            driver.claims.chunkUnloaded(x, z);
        });
    }

    @Override
    public void gameEvent(SoundKind.Tag kind, Source from) {
        submit(() -> driver.outbox.sound(kind, "", from));
    }

    @Override
    public void soundPlayed(String id, Source from) {
        submit(() -> driver.outbox.sound(SoundKind.Tag.PLAYED, id, from));
    }

    @Override
    public boolean isClaimed(BlockPoint block) {
        return acceptsCalls() && driver.claims.isClaimed(block, block);
    }

    @Override
    public void setProtected(List<Area> areas) {
        submit(() -> driver.protection.set(areas));
    }

    @Override
    public void statesChanged() {
        submit(driver.states::describeAgain);
    }

    @Override
    public Costs costs() {
        return new Costs(serverMillis.millis(), engine.stepMillis(), driver.lateTicks(), driver.roster.drivenCount());
    }

    @Override
    public NightState night() {
        return driver.nights.state();
    }

    @Override
    public void save() {
        engine.save();
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        if (!isOwnThread()) {
            failForWrongThread("The closing");
            return;
        }
        // Events from other threads belong in the last observation.
        runSafely(inbox::runEvents);
        closed = true;
        driver.abandon();
        engine.close();
        runtime.forget(dimension, this);
    }
}
