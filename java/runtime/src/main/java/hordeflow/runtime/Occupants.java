package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.wire.Cell;

/** Asks the host which entities an edit or a repair would harm. */
final class Occupants {
    /** Blocks from a cell within which an entity can stand and still overlap it, as a wide painting does. */
    private static final int ENTITY_REACH = 2;

    private final HostLevel<?> level;
    private final BlockStates states;

    Occupants(HostLevel<?> level, BlockStates states) {
        this.level = level;
        this.states = states;
    }

    /** Whether every entity that could touch the cell has loaded. Entities load some ticks after their blocks. */
    boolean areKnown(Cell at) {
        for (int x = (at.x - ENTITY_REACH) >> 4; x <= (at.x + ENTITY_REACH) >> 4; x++) {
            for (int z = (at.z - ENTITY_REACH) >> 4; z <= (at.z + ENTITY_REACH) >> 4; z++) {
                if (!level.entitiesLoaded(x, z)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether a solid block in the cell might bury a body or knock a decoration off. */
    boolean occupied(Cell at) {
        return mayHoldBody(at) || level.hasDecorationIn(at.x, at.y, at.z);
    }

    /** The same for a given state. One without collision, such as a torch, can share its cell with a decoration. */
    boolean obstruct(Cell at, int state) {
        return states.facts(state).boxes.isEmpty() ? mayHoldBody(at) : occupied(at);
    }

    private boolean mayHoldBody(Cell at) {
        return !areKnown(at) || level.hasBodyIn(at.x, at.y, at.z);
    }
}
