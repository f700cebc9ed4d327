package hordeflow.runtime;

import hordeflow.runtime.wire.Act;
import hordeflow.runtime.wire.BodyIdAndAct;
import hordeflow.runtime.wire.Drive;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Orders;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;

/** A driver whose orders the test writes, with one zombie and one player three blocks apart. */
abstract class Scripted implements Stepper {
    final TestWorld world = new TestWorld();
    final TestLog log = new TestLog();
    final TestZombie zombie = new TestZombie(world, 7, -0.5, 64, 0.5);
    final TestPrey player = new TestPrey(8, 2.5, 64, 0.5);

    /** What passes between two looks at the clock. */
    long nanosPerLook;

    private long nanos;
    final Driver<TestZombie, TestPrey> driver = new Driver<>(world, this, log, () -> nanos += nanosPerLook);

    /** Taken at the start of the next tick. */
    Orders orders = new Orders();

    /** The latest observation. */
    Observation seen = new Observation();

    boolean thinking;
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
        return !thinking;
    }

    @Override
    public final void begin(Observation latest) {
        seen = latest;
    }

    @Override
    public final void takeOrders(Consumer<Orders> taker) {
        if (!thinking) {
            taker.accept(orders);
            orders = new Orders();
        }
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
