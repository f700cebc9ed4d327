package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.EditOutcome;
import hordeflow.runtime.wire.LedgerOrders;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Newcomer;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.Ownership;
import hordeflow.runtime.wire.Patch;
import hordeflow.runtime.wire.PreyKind;
import hordeflow.runtime.wire.Repair;
import hordeflow.runtime.wire.Rows;
import hordeflow.runtime.wire.Swap;
import hordeflow.runtime.wire.Verdict;
import it.unimi.dsi.fastutil.longs.Long2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.function.BooleanSupplier;

/** The host's side of the ledger: what an edit took with it, which blocks drop nothing, and repairs. */
final class Repairs {
    /** Ticks that the game's own thread is given to write the chunks of a save. */
    static final int WRITING_TICKS = 600;

    private static final long NEVER = -1;

    private final LongOpenHashSet owned = new LongOpenHashSet();
    /** During an edit, what each block held before it first changed. */
    private final Long2IntLinkedOpenHashMap before = new Long2IntLinkedOpenHashMap();

    private final HostLevel<?> level;
    private final Terrain terrain;
    private final BlockStates states;
    private final Outbox outbox;
    private final Occupants occupants;
    private boolean editing;
    private boolean dropping;
    private boolean refunding;
    private long savedAt = NEVER;

    Repairs(HostLevel<?> level, Terrain terrain, BlockStates states, Outbox outbox) {
        this.level = level;
        this.terrain = terrain;
        this.states = states;
        this.outbox = outbox;
        occupants = new Occupants(level, states);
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
        if (editing && terrain.inLevel(y) && !before.containsKey(PackedPos.key(x, y, z))) {
            before.put(PackedPos.key(x, y, z), level.stateAt(x, y, z));
        }
    }

    private void reportSwap(Cell edit, long block, int was) {
        int became = level.stateAt(PackedPos.x(block), PackedPos.y(block), PackedPos.z(block));
        if (was != became && was != HostLevel.UNLOADED && became != HostLevel.UNLOADED) {
            states.register(was);
            states.register(became);
            Swap swap = outbox.draft().ledger.swaps.add();
            swap.edit.set(edit);
            swap.at.set(PackedPos.x(block), PackedPos.y(block), PackedPos.z(block));
            swap.was = was;
            swap.became = became;
        }
    }

    /** The engine says the same a tick or two later. */
    void own(Cell at) {
        owned.add(PackedPos.key(at.x, at.y, at.z));
    }

    boolean withholdsDrops(int x, int y, int z) {
        return !refunding && ((editing && !dropping) || (terrain.inLevel(y) && owned.contains(PackedPos.key(x, y, z))));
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
        for (int i = 0; i < orders.ownership.size(); i++) {
            Ownership change = orders.ownership.get(i);
            if (change.owned) {
                own(change.at);
            } else {
                owned.remove(PackedPos.key(change.at.x, change.at.y, change.at.z));
            }
        }
        for (int i = 0; i < orders.repairs.size(); i++) {
            Repair repair = orders.repairs.get(i);
            Verdict.Tag verdict = repair(repair);
            EditOutcome outcome = outbox.draft().outcomes.add();
            outcome.at.set(repair.patches.getFirst().at);
            outcome.verdict.tag = verdict;
            outcome.verdict.done = Math.max(0, terrain.stateAt(outcome.at));
            states.register(outcome.verdict.done);
        }
    }

    private Verdict.Tag repair(Repair repair) {
        Rows<Patch> patches = repair.patches;
        int[] wanted = new int[patches.size()];
        for (int i = 0; i < wanted.length; i++) {
            Cell at = patches.get(i).at;
            int state = editableState(at);
            terrain.blockChanged(at.x, at.y, at.z);
            wanted[i] = level.stateNamed(patches.get(i).state);
            if (state == HostLevel.UNLOADED) {
                return Verdict.Tag.MISSED;
            } else if (!repair.drops && state != patches.get(i).expect) {
                return Verdict.Tag.STALE;
            } else if (wanted[i] == HostLevel.NO_SUCH_STATE) {
                return Verdict.Tag.REFUSED;
            } else if (!repair.drops && occupants.obstruct(at, wanted[i])) {
                return Verdict.Tag.MISSED;
            }
        }
        return repair.drops ? drop(patches, wanted) : restore(patches, wanted);
    }

    private Verdict.Tag drop(Rows<Patch> patches, int[] wanted) {
        refunding = true;
        try {
            for (int i = 0; i < wanted.length; i++) {
                Cell at = patches.get(i).at;
                level.dropBlock(at.x, at.y, at.z, wanted[i]);
            }
        } finally {
            refunding = false;
        }
        return Verdict.Tag.DONE;
    }

    /** The game sets one block at a time, so a first half is taken back if it refuses the second. */
    private Verdict.Tag restore(Rows<Patch> patches, int[] wanted) {
        Cell first = patches.getFirst().at;
        if (!level.wouldStay(first.x, first.y, first.z, wanted[0])) {
            return Verdict.Tag.REFUSED;
        }
        for (int i = 0; i < wanted.length; i++) {
            Cell at = patches.get(i).at;
            if (!level.restoreBlock(at.x, at.y, at.z, wanted[i])) {
                for (int set = 0; set < i; set++) {
                    Patch half = patches.get(set);
                    level.restoreBlock(half.at.x, half.at.y, half.at.z, half.expect);
                }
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
