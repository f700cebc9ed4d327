package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.EditOutcome;
import hordeflow.runtime.wire.LedgerOrders;
import hordeflow.runtime.wire.Newcomer;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Ownership;
import hordeflow.runtime.wire.Patch;
import hordeflow.runtime.wire.PreyKind;
import hordeflow.runtime.wire.Rows;
import hordeflow.runtime.wire.Swap;
import hordeflow.runtime.wire.Verdict;
import it.unimi.dsi.fastutil.longs.Long2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.function.BooleanSupplier;

/** The host's side of the ledger: what an edit took with it, which blocks drop nothing, and repairs. */
final class Upkeep {
    /** Ticks that the game's own thread is given to write the chunks of a save. */
    static final int WRITING_TICKS = 600;

    private static final long NEVER = -1;

    private final LongOpenHashSet owned = new LongOpenHashSet();
    /** During an edit, what each block held before it first changed. */
    private final Long2IntLinkedOpenHashMap before = new Long2IntLinkedOpenHashMap();

    private final HostLevel<?> level;
    private final Terrain terrain;
    private final States states;
    private final Outbox outbox;
    private boolean editing;
    private boolean dropping;
    private long savedAt = NEVER;

    Upkeep(HostLevel<?> level, Terrain terrain, States states, Outbox outbox) {
        this.level = level;
        this.terrain = terrain;
        this.states = states;
        this.outbox = outbox;
    }

    /** Makes a break or a placing, and reports every block that changed with it. */
    boolean record(Cell at, boolean drops, BooleanSupplier edit) {
        before.clear();
        editing = true;
        dropping = drops;
        blockChanging(at.x, at.y, at.z);
        boolean done;
        try {
            done = edit.getAsBoolean();
        } finally {
            editing = false;
        }
        if (done) {
            before.long2IntEntrySet().forEach(block -> reportSwap(at, block.getLongKey(), block.getIntValue()));
        }
        return done;
    }

    void blockChanging(int x, int y, int z) {
        if (editing && terrain.inLevel(y) && !before.containsKey(Places.key(x, y, z))) {
            before.put(Places.key(x, y, z), level.stateAt(x, y, z));
        }
    }

    private void reportSwap(Cell edit, long block, int was) {
        int became = level.stateAt(Places.x(block), Places.y(block), Places.z(block));
        if (was != became && was != HostLevel.UNLOADED && became != HostLevel.UNLOADED) {
            states.meet(was);
            states.meet(became);
            Swap swap = outbox.draft().ledger.swaps.add();
            swap.edit.set(edit);
            swap.at.set(Places.x(block), Places.y(block), Places.z(block));
            swap.was = was;
            swap.became = became;
        }
    }

    /** The engine says the same a tick or two later. */
    void own(Cell at) {
        owned.add(Places.key(at.x, at.y, at.z));
    }

    boolean withholdsDrops(int x, int y, int z) {
        return (editing && !dropping) || (terrain.inLevel(y) && owned.contains(Places.key(x, y, z)));
    }

    void obey(LedgerOrders orders) {
        for (int i = 0; i < orders.ownership.size(); i++) {
            Ownership change = orders.ownership.get(i);
            if (change.owned) {
                own(change.at);
            } else {
                owned.remove(Places.key(change.at.x, change.at.y, change.at.z));
            }
        }
        for (int i = 0; i < orders.repairs.size(); i++) {
            Rows<Patch> patches = orders.repairs.get(i).patches;
            Verdict.Tag verdict = repair(patches);
            EditOutcome outcome = outbox.draft().outcomes.add();
            outcome.at.set(patches.getFirst().at);
            outcome.verdict.tag = verdict;
            outcome.verdict.done = Math.max(0, terrain.stateAt(outcome.at));
        }
    }

    private Verdict.Tag repair(Rows<Patch> patches) {
        int[] wanted = patches.stream()
                .mapToInt(patch -> level.stateNamed(patch.state))
                .toArray();
        for (int i = 0; i < wanted.length; i++) {
            Cell at = patches.get(i).at;
            int state = terrain.stateAt(at);
            terrain.blockChanged(at.x, at.y, at.z);
            if (wanted[i] == HostLevel.NO_SUCH_STATE) {
                return Verdict.Tag.REFUSED;
            } else if (state == HostLevel.UNLOADED || !level.hasRoom(at.x, at.y, at.z)) {
                return Verdict.Tag.MISSED;
            } else if (state != patches.get(i).expect) {
                return Verdict.Tag.STALE;
            } else if (i == 0 && !level.wouldStay(at.x, at.y, at.z, wanted[i])) {
                return Verdict.Tag.REFUSED;
            }
        }
        for (int i = 0; i < wanted.length; i++) {
            Cell at = patches.get(i).at;
            if (!level.restoreBlock(at.x, at.y, at.z, wanted[i])) {
                return Verdict.Tag.REFUSED;
            }
        }
        return Verdict.Tag.DONE;
    }

    void introduce(HostPrey prey) {
        if (prey.kind() != PreyKind.CREATURE) {
            Newcomer player = outbox.draft().ledger.newcomers.add();
            player.prey = prey.id();
            player.name = prey.name();
            player.age = Math.max(0, prey.age());
        }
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
