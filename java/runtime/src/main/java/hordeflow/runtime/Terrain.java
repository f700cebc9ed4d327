package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.wire.BlockChange;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Observation;
import hordeflow.runtime.wire.PackedSection;
import hordeflow.runtime.wire.Rows;
import hordeflow.runtime.wire.SectionPos;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.nio.ByteBuffer;
import java.util.function.LongSupplier;

/**
 * Sends the engine the chunk sections that it watches, and the changes in them. The level is read only while an
 * observation is made, so what the engine gets is never older than what it had.
 */
final class Terrain {
    /**
     * One observation holds at most this many sections, and the rest wait for the next. The 192 x 64 x 192 blocks of a
     * field take nine observations.
     */
    static final int MAX_SECTIONS = 64;

    /**
     * After this long, an observation gets no further section. Only code that Java has not yet loaded or compiled is so
     * slow.
     */
    static final long READ_BUDGET_NANOS = 3_000_000;

    /** One observation holds at most this many block changes, and the rest wait for the next. */
    static final int MAX_CHANGES = 8192;

    /** Holds the sections that the engine has asked for and has not yet been sent. */
    private final LongLinkedOpenHashSet wanted = new LongLinkedOpenHashSet();

    /** Holds the sections that the engine has been sent, and whose changes it hears of. */
    private final LongOpenHashSet watched = new LongOpenHashSet();

    /** Holds the sections that the next observation reports as not loaded. */
    private final LongLinkedOpenHashSet absent = new LongLinkedOpenHashSet();

    /** Holds the blocks whose changes have not yet been sent. */
    private final LongLinkedOpenHashSet changed = new LongLinkedOpenHashSet();

    private final HostLevel<?> level;
    private final BlockStates states;
    private final LongSupplier nanoTime;
    private int minY;
    private int maxY;

    Terrain(HostLevel<?> level, BlockStates states, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.level = level;
        this.states = states;
    }

    void readHeight() {
        minY = Math.clamp(level.minY(), -Limits.MAX_BLOCK_Y, Limits.MAX_BLOCK_Y);
        maxY = Math.clamp(level.maxY(), minY, Limits.MAX_BLOCK_Y);
    }

    int minY() {
        return minY;
    }

    int maxY() {
        return maxY;
    }

    boolean inLevel(int y) {
        return minY <= y && y <= maxY;
    }

    /** Returns the state of a block. Above and below the level it returns {@link HostLevel#UNLOADED}. */
    int stateAt(Cell at) {
        return inLevel(at.y) ? level.stateAt(at.x, at.y, at.z) : HostLevel.UNLOADED;
    }

    void updateWatched(Rows<SectionPos> unwatch, Rows<SectionPos> watch) {
        for (int i = 0; i < unwatch.size(); i++) {
            if (canBeReported(unwatch.get(i))) {
                long section = key(unwatch.get(i));
                wanted.remove(section);
                watched.remove(section);
            }
        }
        for (int i = 0; i < watch.size(); i++) {
            if (canBeReported(watch.get(i))) {
                wanted.add(key(watch.get(i)));
            }
        }
    }

    /**
     * The engine looks around a goal, a noise or a mob, and so may ask for a section past the last valid coordinate.
     * The library would refuse an observation that named it, and its key could be that of another section.
     */
    private static boolean canBeReported(SectionPos at) {
        int farthest = Limits.MAX_COORDINATE >> 4;
        return Math.abs(at.x) <= farthest && Math.abs(at.z) <= farthest && Math.abs(at.y) <= PackedPos.MAX_Y;
    }

    private static long key(SectionPos at) {
        return PackedPos.key(at.x, at.y, at.z);
    }

    boolean watches(long section) {
        return watched.contains(section);
    }

    void blockChanged(int x, int y, int z) {
        if (inLevel(y) && watches(PackedPos.key(x >> 4, y >> 4, z >> 4))) {
            changed.add(PackedPos.key(x, y, z));
        }
    }

    void chunkUnloaded(int x, int z) {
        for (int y = minY >> 4; y <= maxY >> 4; y++) {
            stopWatchingUnloaded(PackedPos.key(x, y, z));
        }
    }

    private void stopWatchingUnloaded(long section) {
        boolean wasWatched = watched.remove(section);
        if (wasWatched) {
            absent.add(section);
        }
    }

    void observe(Observation seen) {
        readChanges(seen.changes);
        readSections(seen.sections);
        while (!absent.isEmpty()) {
            long section = absent.removeFirstLong();
            seen.absent.add().set(PackedPos.x(section), PackedPos.y(section), PackedPos.z(section));
        }
    }

    private void readChanges(Rows<BlockChange> changes) {
        for (int left = Math.min(changed.size(), MAX_CHANGES); left > 0; left--) {
            long block = changed.removeFirstLong();
            int x = PackedPos.x(block);
            int y = PackedPos.y(block);
            int z = PackedPos.z(block);
            long section = PackedPos.key(x >> 4, y >> 4, z >> 4);
            int state = watched.contains(section) ? level.stateAt(x, y, z) : HostLevel.UNLOADED;
            if (state == HostLevel.UNLOADED) {
                stopWatchingUnloaded(section);
            } else {
                states.register(state);
                BlockChange change = changes.add();
                change.at.set(x, y, z);
                change.to = state;
            }
        }
    }

    private void readSections(Rows<PackedSection> sections) {
        long start = nanoTime.getAsLong();
        while (!wanted.isEmpty() && sections.size() < MAX_SECTIONS) {
            // The first section is always read, so that even a very slow server makes progress.
            if (!sections.isEmpty() && nanoTime.getAsLong() - start >= READ_BUDGET_NANOS) {
                return;
            }
            readSection(wanted.removeFirstLong(), sections);
        }
    }

    private void readSection(long key, Rows<PackedSection> sections) {
        int x = PackedPos.x(key);
        int y = PackedPos.y(key);
        int z = PackedPos.z(key);
        boolean isInLevel = (minY >> 4) <= y && y <= (maxY >> 4);
        ByteBuffer bytes = isInLevel ? level.section(x, y, z) : null;
        if (bytes == null) {
            watched.remove(key);
            absent.add(key);
            return;
        }
        PackedSection section = sections.add();
        section.at.set(x, y, z);
        SectionBytes.copy(bytes, section, states);
        watched.add(key);
    }
}
