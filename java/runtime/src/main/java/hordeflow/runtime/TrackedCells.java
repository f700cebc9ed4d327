package hordeflow.runtime;

import hordeflow.runtime.wire.Limits;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/** The cells that the ledger follows, with the two flags that {@code src/contract/ledger.rs} defines. */
final class TrackedCells {
    private static final long OWNED = 1;
    private static final long DISTURBING = 2;
    private static final long TRACKED = 4;
    private static final int FLAG_BITS = 3;
    private static final long FLAGS = (1 << FLAG_BITS) - 1;

    /** Each value holds the flags, and above them the number of the cell's last reported change. 0 is not tracked. */
    private final Long2LongOpenHashMap cells = new Long2LongOpenHashMap();

    /** How many tracked cells each section has. With this, a change far from the horde costs one look-up. */
    private final Long2IntOpenHashMap cellsBySection = new Long2IntOpenHashMap();

    /** The cells that were owned until a change since the last observation. */
    private final LongOpenHashSet disowned = new LongOpenHashSet();

    /** Returns false if no cell within the calming distance is tracked. It may return true although none is. */
    boolean anyNear(int x, int y, int z) {
        if (cells.isEmpty()) {
            return false;
        }
        int reach = Limits.CALMING_DISTANCE;
        for (int sectionX = (x - reach) >> 4; sectionX <= (x + reach) >> 4; sectionX++) {
            for (int sectionY = (y - reach) >> 4; sectionY <= (y + reach) >> 4; sectionY++) {
                for (int sectionZ = (z - reach) >> 4; sectionZ <= (z + reach) >> 4; sectionZ++) {
                    if (cellsBySection.containsKey(PackedPos.key(sectionX, sectionY, sectionZ))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    boolean isTracked(long cell) {
        return cells.containsKey(cell);
    }

    boolean isOwned(long cell) {
        return (cells.get(cell) & OWNED) != 0;
    }

    /** Whether the cell is owned, or was until a change since the last observation. */
    boolean wasOwnedLately(long cell) {
        return isOwned(cell) || disowned.contains(cell);
    }

    /** Whether the cell, or one that shares a face with it, is disturbing. */
    boolean isDisturbed(int x, int y, int z) {
        return isDisturbing(x, y, z)
                || isDisturbing(x - 1, y, z)
                || isDisturbing(x + 1, y, z)
                || isDisturbing(x, y - 1, z)
                || isDisturbing(x, y + 1, z)
                || isDisturbing(x, y, z - 1)
                || isDisturbing(x, y, z + 1);
    }

    private boolean isDisturbing(int x, int y, int z) {
        return (cells.get(PackedPos.key(x, y, z)) & DISTURBING) != 0;
    }

    /** The number of the last change that was reported for the cell, counted from 1. It is 0 if there is none. */
    long lastChange(long cell) {
        return cells.get(cell) >>> FLAG_BITS;
    }

    void setLastChange(long cell, long number) {
        put(cell, (number << FLAG_BITS) | (cells.get(cell) & FLAGS));
    }

    /** Makes the cell tracked and not owned. */
    void watch(long cell) {
        put(cell, cells.get(cell) & ~OWNED);
    }

    /** Does the same because someone has changed the cell. The game may still ask for the drops of what was there. */
    void disown(long cell) {
        if (isOwned(cell)) {
            disowned.add(cell);
        }
        watch(cell);
    }

    /** Makes the cell tracked and owned. */
    void own(long cell) {
        put(cell, cells.get(cell) | OWNED);
    }

    /** Makes the cell tracked, owned and disturbing. */
    void ownAndDisturb(long cell) {
        put(cell, cells.get(cell) | OWNED | DISTURBING);
    }

    void stopTracking(long cell) {
        if (cells.remove(cell) != 0) {
            long section = sectionOf(cell);
            cellsBySection.addTo(section, -1);
            cellsBySection.remove(section, 0);
        }
    }

    /** Makes the cells within the calming distance no longer disturbing. */
    void calmAround(int x, int y, int z) {
        int reachX = Limits.CALMING_DISTANCE;
        for (int dx = -reachX; dx <= reachX; dx++) {
            int reachY = reachX - Math.abs(dx);
            for (int dy = -reachY; dy <= reachY; dy++) {
                int reachZ = reachY - Math.abs(dy);
                for (int dz = -reachZ; dz <= reachZ; dz++) {
                    calm(PackedPos.key(x + dx, y + dy, z + dz));
                }
            }
        }
    }

    private void calm(long cell) {
        long entry = cells.get(cell);
        if ((entry & DISTURBING) != 0) {
            cells.put(cell, entry & ~DISTURBING);
        }
    }

    void observationSent() {
        disowned.clear();
    }

    private void put(long cell, long entry) {
        if (cells.put(cell, entry | TRACKED) == 0) {
            cellsBySection.addTo(sectionOf(cell), 1);
        }
    }

    private static long sectionOf(long cell) {
        return PackedPos.key(PackedPos.x(cell) >> 4, PackedPos.y(cell) >> 4, PackedPos.z(cell) >> 4);
    }
}
