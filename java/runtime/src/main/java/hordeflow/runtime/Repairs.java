package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.EditOutcome;
import hordeflow.runtime.wire.LedgerOrders;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Patch;
import hordeflow.runtime.wire.Refund;
import hordeflow.runtime.wire.Rows;
import hordeflow.runtime.wire.Verdict;
import java.util.stream.IntStream;

/** Carries out the ledger's repairs and refunds, and tells it when the world has been saved. */
final class Repairs {
    /** Ticks that the game's own thread is given to write the chunks of a save. */
    static final int WRITING_TICKS = 600;

    private static final long NEVER = -1;

    private final HostLevel<?> level;
    private final Terrain terrain;
    private final BlockStates states;
    private final CauseTracker causes;
    private final Outbox outbox;
    private final Occupants occupants;
    private long savedAt = NEVER;

    Repairs(HostLevel<?> level, Terrain terrain, BlockStates states, CauseTracker causes, Outbox outbox) {
        this.level = level;
        this.terrain = terrain;
        this.states = states;
        this.causes = causes;
        this.outbox = outbox;
        occupants = new Occupants(level, states);
    }

    /** The state there, or {@link HostLevel#UNLOADED} if changing it would have the game load a chunk. */
    int editableState(Cell at) {
        int reach = Limits.UPDATE_REACH;
        int state = terrain.stateAt(at);
        for (int corner = 0; corner < 4 && state != HostLevel.UNLOADED; corner++) {
            int x = at.x + (corner < 2 ? -reach : reach);
            int z = at.z + (corner % 2 == 0 ? -reach : reach);
            state = level.stateAt(x, at.y, z) == HostLevel.UNLOADED ? HostLevel.UNLOADED : state;
        }
        return state;
    }

    void obey(LedgerOrders orders) {
        for (int i = 0; i < orders.repairs.size(); i++) {
            Rows<Patch> patches = orders.repairs.get(i).patches;
            report(patches.getFirst().at, repair(patches));
        }
        for (int i = 0; i < orders.refunds.size(); i++) {
            Refund refund = orders.refunds.get(i);
            report(refund.at, refund(refund));
        }
    }

    private void report(Cell at, Verdict.Tag verdict) {
        int state = Math.max(0, terrain.stateAt(at));
        states.register(state);
        EditOutcome outcome = outbox.draft().outcomes.add();
        outcome.at.set(at);
        outcome.verdict.tag = verdict;
        outcome.verdict.done = state;
    }

    private Verdict.Tag repair(Rows<Patch> patches) {
        // The cells are read again whatever the verdict, in case the engine has missed a change.
        patches.forEach(patch -> terrain.blockChanged(patch.at.x, patch.at.y, patch.at.z));
        if (patches.stream().anyMatch(patch -> editableState(patch.at) == HostLevel.UNLOADED)) {
            return Verdict.Tag.MISSED;
        }
        if (patches.stream().anyMatch(this::isStale)) {
            return Verdict.Tag.STALE;
        }
        int[] wanted = patches.stream()
                .mapToInt(patch -> level.stateNamed(patch.state))
                .toArray();
        if (IntStream.of(wanted).anyMatch(state -> state == HostLevel.NO_SUCH_STATE)) {
            return Verdict.Tag.REFUSED;
        }
        for (int i = 0; i < wanted.length; i++) {
            if (occupants.obstruct(patches.get(i).at, wanted[i])) {
                return Verdict.Tag.MISSED;
            }
        }
        Cell first = patches.getFirst().at;
        if (!level.wouldStay(first.x, first.y, first.z, wanted[0])) {
            return Verdict.Tag.REFUSED;
        }
        boolean restored = causes.runOrder(first, false, () -> restore(patches, wanted));
        return restored ? Verdict.Tag.DONE : Verdict.Tag.REFUSED;
    }

    private boolean isStale(Patch patch) {
        return terrain.stateAt(patch.at) != patch.expect || causes.hasUnseenChange(patch.at);
    }

    /** The game sets one block at a time, so a first half is taken back if it refuses the second. */
    private boolean restore(Rows<Patch> patches, int[] wanted) {
        for (int i = 0; i < wanted.length; i++) {
            Cell at = patches.get(i).at;
            if (!level.restoreBlock(at.x, at.y, at.z, wanted[i])) {
                for (int set = 0; set < i; set++) {
                    Patch half = patches.get(set);
                    level.restoreBlock(half.at.x, half.at.y, half.at.z, half.expect);
                }
                return false;
            }
        }
        return true;
    }

    private Verdict.Tag refund(Refund refund) {
        Cell at = refund.at;
        if (editableState(at) == HostLevel.UNLOADED) {
            return Verdict.Tag.MISSED;
        }
        int state = level.stateNamed(refund.state);
        if (state == HostLevel.NO_SUCH_STATE) {
            return Verdict.Tag.REFUSED;
        }
        causes.runRefund(() -> level.refundBlock(at.x, at.y, at.z, state));
        return Verdict.Tag.DONE;
    }

    void worldSaving() {
        if (savedAt == NEVER) {
            savedAt = Math.max(0, level.gameTime());
        }
    }

    void observe(Observation seen) {
        seen.ledger.daylight = level.daylight();
        if (savedAt != NEVER && seen.tick >= savedAt + WRITING_TICKS) {
            seen.ledger.hasSavedUntil = true;
            seen.ledger.savedUntil = savedAt;
            savedAt = NEVER;
        }
    }
}
