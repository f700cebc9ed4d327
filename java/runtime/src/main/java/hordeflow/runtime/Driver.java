package hordeflow.runtime;

import hordeflow.runtime.host.HostHandover;
import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.host.HostLog;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Orders;
import java.lang.System.Logger.Level;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Runs the host's side of the contract on the server thread. It calls the phases of a tick in their order. */
final class Driver<Z extends HostZombie<P>, P extends HostPrey> {
    /** The log warns after this many ticks (ten seconds) without an answer. All drives have long expired by then. */
    static final int STALL_TICKS = 200;

    final Outbox outbox = new Outbox();
    final ProtectedAreas protection = new ProtectedAreas();
    final BlockStates states;
    final Terrain terrain;
    final Roster<Z, P> roster;
    final CauseTracker causes;
    final Repairs repairs;
    final PlayerReports players = new PlayerReports(outbox);
    final ClaimMap claims;
    final Handovers<Z, P> handovers;
    final Nights nights;

    private final HostLevel<Z> level;
    private final HostHandover<Z> handover;
    private final Stepper stepper;
    private final HostLog log;
    private final Acts<Z, P> acts;
    private final Cracks cracks;
    private final Quiet quiet = new Quiet();
    private final BlockEditor<Z, P> editor;

    // These two callbacks are created once, so that a tick allocates nothing.
    private final Consumer<Orders> obey = this::obey;
    private final Consumer<Z> reportRole;

    private long lateTicks;
    private int lateTicksInARow;
    private boolean abandoned;

    Driver(HostLevel<Z> level, Stepper stepper, HostLog log, LongSupplier nanoTime) {
        this.level = level;
        this.stepper = stepper;
        this.log = log;
        states = new BlockStates(level, outbox, log);
        terrain = new Terrain(level, states, nanoTime);
        roster = new Roster<>();
        handover = level.handover();
        handovers = new Handovers<>(handover, roster, outbox);
        nights = new Nights(level.night(), outbox, log);
        reportRole = handovers::reportRole;
        acts = new Acts<>(roster, terrain, outbox);
        cracks = new Cracks(level);
        causes = new CauseTracker(states, outbox);
        repairs = new Repairs(level, terrain, states, causes, outbox);
        claims = new ClaimMap(terrain, protection, log);
        editor =
                new BlockEditor<>(level, stepper, roster, terrain, states, protection, claims, repairs, causes, outbox);
    }

    void startTick(boolean paused) {
        roster.setPaused(paused);
        causes.startTick();
        if (quiet.isOn()) {
            return;
        }
        terrain.readHeight();
        stepper.takeOrders(obey);
        roster.drive();
        editor.launchPillars();
        cracks.refresh();
        nights.keepPlayersAwake();
    }

    private void obey(Orders orders) {
        quiet.set(orders.quiet);
        causes.take(orders.ledger);
        terrain.updateWatched(orders.unwatch, orders.watch);
        roster.takeOrders(orders.releases, orders.drives);
        roster.leaveSensesTo(orders.ownSenses);
        acts.perform(orders.acts);
        cracks.show(orders.cracks);
        editor.make(orders.edits);
        repairs.obey(orders.ledger);
        handovers.obey(orders.handover, roster.paused());
        // This comes last, because it runs the code of data packs and other mods.
        nights.obey(orders.night, roster.paused());
    }

    void endTick() {
        causes.endTick();
        readRules(outbox.draft());
        if (quiet.isOn() && !hasNews()) {
            quiet.countTick();
            return;
        }
        quiet.set(false);
        roster.perch();
        roster.dropRemoved();
        editor.finishPillars();
        if (stepper.idle()) {
            lateTicksInARow = 0;
            observe(outbox.draft());
            stepper.begin(outbox.send());
            causes.observationSent();
        } else {
            lateTicks++;
            lateTicksInARow++;
            if (lateTicksInARow == STALL_TICKS) {
                log.log(
                        Level.WARNING,
                        "The engine has not answered for %d ticks. Zombies are vanilla until it does."
                                .formatted(STALL_TICKS));
            }
        }
    }

    /** Returns true if something has happened that even a quiet engine must hear of at once. */
    private boolean hasNews() {
        return roster.hasZombies()
                || stepper.wasAsked()
                || stepper.optionsVersion() != stepper.ordersVersion()
                || !Quiet.isSame(outbox.lastLevel(), outbox.draft().level);
    }

    private void readRules(Observation seen) {
        seen.level.griefing = level.griefing();
        handover.describe(seen.level);
        // A horde night cannot go on while nobody drives its zombies.
        seen.level.spawnsMonsters &= !roster.paused();
    }

    /** Completes an observation that {@link #readRules} has begun. */
    private void observe(Observation seen) {
        seen.tick = Math.max(0, level.gameTime());
        seen.level.minY = terrain.minY();
        seen.level.maxY = terrain.maxY();
        seen.level.weather = level.weather();
        seen.level.tickMillis = BodyReader.finiteOrZero(level.tickMillis());
        terrain.observe(seen);
        claims.observe(seen);
        protection.observe(seen);
        repairs.observe(seen);
        roster.observe(seen, reportRole);
    }

    long lateTicks() {
        return lateTicks;
    }

    /** Hands every zombie back and clears the cracks and the boss bars, as far as a host that may be broken allows. */
    void abandon() {
        if (abandoned) {
            return;
        }
        abandoned = true;
        roster.abandon(this::attempt);
        attempt(cracks::clear);
        attempt(nights::abandon);
        if (!causes.hasHadOrders()) {
            // The changes since the start can be reported only once the tracked cells are known.
            attempt(() -> stepper.takeOrders(orders -> causes.take(orders.ledger)));
        }
        // A change that the engine never heard of would be missing from its save, and so would a zombie that has
        // just been uploaded. An engine that has had no observation knows no time, and has nothing to add.
        if (outbox.sends() > 0) {
            stepper.begin(outbox.closing());
        }
    }

    private void attempt(Runnable action) {
        try {
            action.run();
        } catch (Throwable fault) {
            log.log(Level.DEBUG, "While handing the zombies back: " + fault);
        }
    }
}
