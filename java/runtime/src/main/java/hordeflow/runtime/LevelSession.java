package hordeflow.runtime;

import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.NoiseKind;
import java.util.List;
import java.util.Optional;

/** Stands between the host and a {@link Driver}: no call from another thread gets in, and no fault gets out. */
final class LevelSession<Z extends HostZombie<P>, P extends HostPrey> extends EngineQueries implements Session<Z, P> {
    private final Thread owner = Thread.currentThread();
    private final Average serverMillis = new Average();
    private final String dimension;
    private final HordeRuntime runtime;
    private final Driver<Z, P> driver;
    private final Ledger ledger;
    private final Runnable startTick = this::startDriver;
    private final Runnable endTick;
    private List<List<String>> blockLists;
    private int optionsVersion;
    private long startNanos;
    private boolean closed;

    LevelSession(String dimension, HordeRuntime runtime, Engine engine, Driver<Z, P> driver) {
        super(engine);
        this.dimension = dimension;
        this.runtime = runtime;
        this.driver = driver;
        endTick = driver::endTick;
        blockLists = runtime.liveConfig().blockLists();
        ledger = new Ledger(engine, driver.upkeep, this::accepts);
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
        return !runtime.fuse().blown();
    }

    private boolean isOwnThread() {
        return Thread.currentThread().equals(owner);
    }

    private boolean accepts() {
        return isOwnThread() && !closed && working();
    }

    /** Runs code that calls the host, which may throw anything. */
    private void guard(Runnable work) {
        if (!isOwnThread() || closed) {
            return;
        }
        try {
            if (working()) {
                work.run();
            }
        } catch (Throwable fault) {
            runtime.fuse().blow("The horde could not be driven in " + dimension, fault);
        }
    }

    private long tick(Runnable half) {
        long start = System.nanoTime();
        guard(half);
        if (isOwnThread() && !working()) {
            driver.abandon();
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
            List<List<String>> lists = runtime.liveConfig().blockLists();
            if (!lists.equals(blockLists)) {
                blockLists = lists;
                driver.states.describeAgain();
            }
        }
        driver.startTick(runtime.paused());
    }

    @Override
    public void endTick() {
        serverMillis.addNanos(startNanos + tick(endTick));
    }

    @Override
    public void addZombie(Z zombie) {
        guard(() -> {
            driver.roster.addZombie(zombie);
            driver.handovers.arrived(zombie);
        });
    }

    @Override
    public void addPrey(P prey) {
        guard(() -> {
            driver.roster.addPrey(prey);
            driver.upkeep.introduce(prey);
        });
    }

    @Override
    public void remove(int id) {
        guard(() -> driver.roster.remove(id));
    }

    @Override
    public void blockChanged(int x, int y, int z) {
        if (accepts()) {
            driver.upkeep.blockChanging(x, y, z);
            driver.terrain.blockChanged(x, y, z);
        }
    }

    @Override
    public void chunkUnloaded(int x, int z) {
        if (accepts()) {
            driver.terrain.chunkUnloaded(x, z);
            driver.claims.chunkUnloaded(x, z);
        }
    }

    @Override
    public void noise(NoiseKind kind, double x, double y, double z, double radius, int ticks) {
        if (accepts()) {
            driver.outbox.noise(kind, x, y, z, radius, ticks);
        }
    }

    @Override
    public void setProtected(List<Area> areas) {
        if (accepts()) {
            driver.protection.set(areas);
        }
    }

    @Override
    public void statesChanged() {
        guard(driver.states::describeAgain);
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
        if (isOwnThread() && !closed) {
            closed = true;
            driver.abandon();
            engine.close();
            runtime.forget(dimension, this);
        }
    }
}
