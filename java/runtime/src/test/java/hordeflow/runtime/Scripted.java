package hordeflow.runtime;

import hordeflow.runtime.wire.Act;
import hordeflow.runtime.wire.BodyIdAndAct;
import hordeflow.runtime.wire.Drive;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Orders;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;

/**
 * A base for tests that write the engine's orders themselves. It has a driver, and one zombie and one player three
 * blocks apart.
 */
abstract class Scripted implements Stepper {
    final TestWorld world = new TestWorld();
    final TestLog log = new TestLog();
    final TestZombie zombie = new TestZombie(world, 7, -0.5, 64, 0.5);
    final TestPrey player = new TestPrey(8, 2.5, 64, 0.5);

    /** The test's clock advances by this much each time it is read. */
    long nanosPerClockRead;

    private long nanos;
    final Driver<TestZombie, TestPrey> driver = new Driver<>(world, this, log, this::readClock);

    /** The driver takes these orders at the start of the next tick. */
    Orders orders = new Orders();

    /** The latest observation. */
    Observation seen = new Observation();

    boolean isEngineBusy;
    boolean hasOrders = true;
    boolean wasAsked;
    boolean paused;
    int optionsVersion;
    int ordersVersion;

    @BeforeEach
    final void populate() {
        world.listener = driver.terrain::blockChanged;
        world.ledger = driver.causes::blockChanging;
        world.actors.add(zombie);
        world.actors.add(player);
        driver.roster.addZombie(zombie);
        driver.roster.addPrey(player);
    }

    private long readClock() {
        nanos += nanosPerClockRead;
        return nanos;
    }

    final void tick() {
        world.time++;
        driver.startTick(paused);
        zombie.move();
        driver.endTick();
    }

    final void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
        }
    }

    final Drive hunt() {
        Drive drive = orders.drives.add();
        drive.body = zombie.id;
        drive.hasTarget = true;
        drive.target = player.id;
        return drive;
    }

    final Act act(Act.Tag tag) {
        BodyIdAndAct row = orders.acts.add();
        row.bodyId = zombie.id;
        row.act.tag = tag;
        return row.act;
    }

    @Override
    public final boolean idle() {
        return !isEngineBusy;
    }

    @Override
    public final void begin(Observation latest) {
        seen = latest;
    }

    @Override
    public final void takeOrders(Consumer<Orders> taker) {
        if (hasOrders && !isEngineBusy) {
            taker.accept(orders);
            orders = new Orders();
        }
    }

    @Override
    public final boolean wasAsked() {
        return wasAsked;
    }

    @Override
    public final int optionsVersion() {
        return optionsVersion;
    }

    @Override
    public final int ordersVersion() {
        return ordersVersion;
    }
}
