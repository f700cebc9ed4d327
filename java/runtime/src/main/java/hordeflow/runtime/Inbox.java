package hordeflow.runtime;

import java.util.BitSet;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Holds what other threads have reported, until the session's thread takes it. */
final class Inbox {
    private final Queue<Runnable> events = new ConcurrentLinkedQueue<>();

    /**
     * Maps each section to one bit for each changed block. A world editor may change millions of blocks between two
     * ticks, which would be too many to queue as events.
     */
    private final ConcurrentHashMap<Long, BitSet> blocks = new ConcurrentHashMap<>();

    void add(Runnable event) {
        events.add(event);
    }

    void blockChanged(int x, int y, int z) {
        blocks.compute(PackedPos.key(x >> 4, y >> 4, z >> 4), (_, known) -> {
            BitSet cells = known == null ? new BitSet() : known;
            cells.set(((y & 15) << 8) | ((z & 15) << 4) | (x & 15));
            return cells;
        });
    }

    void runEvents() {
        for (Runnable event = events.poll(); event != null; event = events.poll()) {
            event.run();
        }
    }

    void passBlocksTo(Terrain terrain) {
        if (blocks.isEmpty()) {
            return;
        }
        for (long section : blocks.keySet()) {
            // Once the set is out of the map, no other thread writes to it.
            BitSet cells = blocks.remove(section);
            if (cells != null && terrain.watches(section)) {
                passSection(section, cells, terrain);
            }
        }
    }

    private static void passSection(long section, BitSet cells, Terrain terrain) {
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            int x = PackedPos.x(section) * 16 + (cell & 15);
            int y = PackedPos.y(section) * 16 + (cell >> 8);
            int z = PackedPos.z(section) * 16 + ((cell >> 4) & 15);
            terrain.blockChanged(x, y, z);
        }
    }
}
