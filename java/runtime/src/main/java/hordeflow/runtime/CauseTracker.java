package hordeflow.runtime;

import hordeflow.runtime.wire.Cause;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.LedgerOrders;
import hordeflow.runtime.wire.TrackedChange;
import hordeflow.runtime.wire.Tracking;
import hordeflow.runtime.wire.TrackingOrder;
import hordeflow.runtime.wire.WithheldDrop;
import java.util.function.BooleanSupplier;

/**
 * Tells who changed a block, and which drops are withheld, by the rules in {@code src/contract/ledger.rs}.
 *
 * <p>It is asked about every block change and fluid tick on the server. After start-up, those calls allocate nothing
 * unless they report something.
 */
final class CauseTracker {
    /** What the server thread is doing. */
    private enum Running {
        SOMETHING_ELSE,
        ORDER,
        DROPPING_BREAK,
        PHYSICS,
        REFUND
    }

    private final TrackedCells cells = new TrackedCells();
    private final StartupHold startup = new StartupHold();
    private final Cell orderedAt = new Cell();
    private final BlockStates states;
    private final Outbox outbox;
    private Running running = Running.SOMETHING_ELSE;
    private boolean hasHadOrders;
    private boolean expectsPrecipitation;
    private long precipitationCell;
    private long changesReported;
    private long changesSeen;

    CauseTracker(BlockStates states, Outbox outbox) {
        this.states = states;
        this.outbox = outbox;
    }

    void startTick() {
        startup.tick();
    }

    /** Players act between ticks, and snow that another mod has prevented must not claim their next change. */
    void endTick() {
        expectsPrecipitation = false;
    }

    void observationSent() {
        cells.observationSent();
    }

    boolean hasHadOrders() {
        return hasHadOrders;
    }

    /** Takes the engine's word on the tracked cells. Call it before carrying out any of the same orders. */
    void take(LedgerOrders orders) {
        changesSeen = orders.changesSeen;
        for (int i = 0; i < orders.tracking.size(); i++) {
            TrackingOrder order = orders.tracking.get(i);
            if (!hasUnseenChange(order.at)) {
                track(PackedPos.key(order.at.x, order.at.y, order.at.z), order.tracking);
            }
        }
        if (!hasHadOrders) {
            hasHadOrders = true;
            for (StartupHold.Change change : startup.end()) {
                if (cells.anyNear(change.x(), change.y(), change.z())) {
                    record(change.x(), change.y(), change.z(), change.was(), change.became(), change.byPrecipitation());
                }
            }
        }
    }

    private void track(long cell, Tracking tracking) {
        switch (tracking) {
            case STOP -> cells.stopTracking(cell);
            case WATCH -> cells.watch(cell);
            case OWN -> cells.own(cell);
            case RESUME -> cells.ownAndDisturb(cell);
        }
    }

    /** Whether the cell has changed since the observation that the latest orders answer. */
    boolean hasUnseenChange(Cell at) {
        return cells.lastChange(PackedPos.key(at.x, at.y, at.z)) > changesSeen;
    }

    /** Carries out the edit or the repair whose outcome will be reported at this cell, and gives its result. */
    boolean runOrder(Cell at, boolean drops, BooleanSupplier order) {
        orderedAt.set(at);
        running = drops ? Running.DROPPING_BREAK : Running.ORDER;
        try {
            return order.getAsBoolean();
        } finally {
            running = Running.SOMETHING_ELSE;
        }
    }

    void runAsPhysics(Runnable tick) {
        runAs(Running.PHYSICS, tick);
    }

    /** Nothing is withheld during a refund. */
    void runRefund(Runnable refund) {
        runAs(Running.REFUND, refund);
    }

    private void runAs(Running activity, Runnable work) {
        Running before = running;
        running = activity;
        try {
            work.run();
        } finally {
            running = before;
        }
    }

    /** Whether what is running now will be healed. That is an order, other than a break that drops, or physics. */
    boolean isHordeActing() {
        return running == Running.ORDER || running == Running.PHYSICS;
    }

    /** For the tick of a fluid, or of a block that has lost its support. */
    TickRule ruleForTickAt(int x, int y, int z) {
        if (running != Running.SOMETHING_ELSE) {
            return TickRule.RUN;
        }
        if (startup.isOn()) {
            return TickRule.POSTPONE;
        }
        boolean followsFromHorde =
                cells.anyNear(x, y, z) && (cells.isOwned(PackedPos.key(x, y, z)) || cells.isDisturbed(x, y, z));
        return followsFromHorde ? TickRule.RUN_AS_PHYSICS : TickRule.RUN;
    }

    /** For the tick of a block that the horde has set falling. */
    TickRule ruleForFallingBlock() {
        if (running != Running.SOMETHING_ELSE) {
            return TickRule.RUN;
        }
        return startup.isOn() ? TickRule.POSTPONE : TickRule.RUN_AS_PHYSICS;
    }

    /** The next change is snowfall or freezing, if it is at this cell. */
    void expectPrecipitationAt(int x, int y, int z) {
        expectsPrecipitation = true;
        precipitationCell = PackedPos.key(x, y, z);
    }

    /** Returns false if {@link #blockChanging} would do nothing for this cell. */
    boolean caresAbout(int x, int y, int z) {
        return running != Running.SOMETHING_ELSE || expectsPrecipitation || startup.isOn() || cells.anyNear(x, y, z);
    }

    void blockChanging(int x, int y, int z, int was, int became) {
        boolean byPrecipitation = expectsPrecipitation && precipitationCell == PackedPos.key(x, y, z);
        expectsPrecipitation = false;
        if (was == became || !caresAbout(x, y, z)) {
            return;
        }
        if (startup.isOn()) {
            startup.keep(new StartupHold.Change(x, y, z, was, became, byPrecipitation));
        } else {
            record(x, y, z, was, became, byPrecipitation);
        }
    }

    private void record(int x, int y, int z, int was, int became, boolean byPrecipitation) {
        long cell = PackedPos.key(x, y, z);
        boolean isReshape = states.haveSameBlockAndFluid(was, became);
        boolean byHorde = isHordeActing() || (byPrecipitation && cells.isOwned(cell));
        if (byHorde) {
            if (!isReshape) {
                cells.ownAndDisturb(cell);
                report(cell, was, became, running == Running.ORDER ? Cause.Tag.ORDER : Cause.Tag.PHYSICS);
            }
        } else if (running == Running.DROPPING_BREAK) {
            if (!isReshape) {
                cells.disown(cell);
                cells.calmAround(x, y, z);
                report(cell, was, became, Cause.Tag.ORDER);
            }
        } else {
            if (cells.isTracked(cell)) {
                cells.disown(cell);
                report(cell, was, became, Cause.Tag.OTHER);
            }
            if (!isReshape) {
                cells.calmAround(x, y, z);
            }
        }
    }

    private void report(long cell, int was, int became, Cause.Tag cause) {
        states.register(was);
        states.register(became);
        TrackedChange change = outbox.draft().ledger.changes.add();
        change.at.set(PackedPos.x(cell), PackedPos.y(cell), PackedPos.z(cell));
        change.was = was;
        change.became = became;
        change.cause.tag = cause;
        change.cause.order.set(orderedAt);
        changesReported++;
        cells.setLastChange(cell, changesReported);
    }

    /** The game asks what a block without a block entity drops there. Returns true if it is to drop nothing. */
    boolean withholdsDrops(int x, int y, int z, int state) {
        if (isHordeActing()) {
            return true;
        }
        // A mod may ask about any place, and the key of one far outside the world would be that of another cell.
        boolean hasKey = PackedPos.inWorld(x, y, z) && Math.abs(y) <= PackedPos.MAX_Y;
        if (running == Running.REFUND || !hasKey || !cells.wasOwnedLately(PackedPos.key(x, y, z))) {
            return false;
        }
        states.register(state);
        WithheldDrop drop = outbox.draft().ledger.withheld.add();
        drop.at.set(x, y, z);
        drop.state = state;
        return true;
    }
}
