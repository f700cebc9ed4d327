package hordeflow.runtime;

import hordeflow.api.BlockPoint;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.SoundKind;
import java.util.List;
import java.util.Optional;

/** Stands between the host and a {@link Driver}, which it runs on one thread only. No fault gets out. */
final class LevelSession<Z extends HostZombie<P>, P extends HostPrey> extends EngineQueries implements Session<Z, P> {
    private final Thread owner = Thread.currentThread();
    private final Average serverMillis = new Average();
    private final Inbox inbox = new Inbox();
    private final String dimension;
    private final HordeRuntime runtime;
    private final Driver<Z, P> driver;
    private final Ledger ledger;
    private final Runnable startTick = this::startDriver;
    private final Runnable endTick = this::endDriver;
    private int optionsVersion;
    private long startNanos;
    private volatile boolean closed;

    LevelSession(String dimension, HordeRuntime runtime, Engine engine, Driver<Z, P> driver) {
        super(engine);
        this.dimension = dimension;
        this.runtime = runtime;
        this.driver = driver;
        ledger = new Ledger(engine, driver.repairs, driver.causes, this::accepts, this::fail);
        configureClaims();
    }

    private void configureClaims() {
        Optional<Option> option = runtime.config().option("siegeOnlineOwners");
        driver.claims.configure(
                dimension, option.isPresent() && option.get().value().equals("true"));
    }

    @Override
    public Ledger ledger() {
        return ledger;
    }

    boolean working() {
        return !runtime.failSwitch().tripped();
    }

    private boolean isOwnThread() {
        return Thread.currentThread().equals(owner);
    }

    private boolean accepts() {
        return isOwnThread() && !closed && working();
    }

    /** Takes an event now, or from another thread before whatever comes next on this one. */
    private void report(Runnable event) {
        if (isOwnThread()) {
            guard(event);
        } else if (!closed && working()) {
            inbox.add(event);
        }
    }

    /** For what cannot be put off until the session's own thread comes by. */
    private boolean requireOwnThread(String call) {
        if (!isOwnThread()) {
            runtime.fail("%s of %s came from the thread %s, and not from %s. Zombies are vanilla. "
                            .formatted(call, dimension, Thread.currentThread().getName(), owner.getName())
                    + "Remove the mod that runs levels on other threads.");
        }
        return isOwnThread();
    }

    /** Runs code that calls the host, which may throw anything. */
    private void guard(Runnable work) {
        try {
            if (!closed && working()) {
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

    private long tick(Runnable half) {
        long start = System.nanoTime();
        if (requireOwnThread("A tick")) {
            guard(half);
            if (!working()) {
                driver.abandon();
            }
        }
        return System.nanoTime() - start;
    }

    @Override
    public void startTick() {
        startNanos = tick(startTick);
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
        serverMillis.addNanos(startNanos + tick(endTick));
    }

    private void endDriver() {
        inbox.passBlocksTo(driver.terrain);
        driver.endTick();
    }

    @Override
    public void addZombie(Z zombie) {
        report(() -> {
            driver.roster.addZombie(zombie);
            driver.handovers.arrived(zombie);
        });
    }

    @Override
    public void addPrey(P prey) {
        report(() -> {
            driver.roster.addPrey(prey);
            driver.players.arrived(prey);
        });
    }

    @Override
    public void remove(int id) {
        report(() -> driver.roster.remove(id));
    }

    @Override
    public void playerLoggedOut(P player) {
        report(() -> driver.players.loggedOut(player));
    }

    @Override
    public void blockChanged(int x, int y, int z) {
        if (accepts()) {
            driver.terrain.blockChanged(x, y, z);
        } else if (!closed && working()) {
            inbox.blockChanged(x, y, z);
        }
    }

    @Override
    public void chunkUnloaded(int x, int z) {
        report(() -> {
            driver.terrain.chunkUnloaded(x, z);
            driver.claims.chunkUnloaded(x, z);
        });
    }

    @Override
    public void gameEvent(SoundKind.Tag kind, Source from) {
        report(() -> driver.outbox.sound(kind, "", from));
    }

    @Override
    public void soundPlayed(String id, Source from) {
        report(() -> driver.outbox.sound(SoundKind.Tag.PLAYED, id, from));
    }

    @Override
    public boolean isClaimed(BlockPoint block) {
        return accepts() && driver.claims.isClaimed(block, block);
    }

    @Override
    public void setProtected(List<Area> areas) {
        report(() -> driver.protection.set(areas));
    }

    @Override
    public void statesChanged() {
        report(driver.states::describeAgain);
    }

    @Override
    public Costs costs() {
        return new Costs(serverMillis.millis(), engine.stepMillis(), driver.lateTicks(), driver.roster.driven());
    }

    @Override
    public void save() {
        engine.save();
    }

    @Override
    public void close() {
        if (!closed && requireOwnThread("The closing")) {
            // Events from other threads belong in the last observation.
            guard(inbox::runEvents);
            closed = true;
            driver.abandon();
            engine.close();
            runtime.forget(dimension, this);
        }
    }
}
