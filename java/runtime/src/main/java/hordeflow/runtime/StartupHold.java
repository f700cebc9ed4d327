package hordeflow.runtime;

import hordeflow.runtime.wire.Limits;
import java.util.ArrayList;
import java.util.List;

/** The time until a new session's first orders, in which it does not know the tracked cells and keeps every change. */
final class StartupHold {
    /** A change that the horde cannot have ordered, since it has given no orders yet. */
    record Change(int x, int y, int z, int was, int became, boolean byPrecipitation) {}

    private List<Change> changes = new ArrayList<>();
    private int ticksLeft = Limits.STARTUP_TICKS;

    /** Whether physics is still postponed, and changes are still kept. */
    boolean isOn() {
        return ticksLeft > 0;
    }

    void tick() {
        if (ticksLeft > 0) {
            ticksLeft--;
        }
    }

    void keep(Change change) {
        changes.add(change);
        if (changes.size() == Limits.STARTUP_CHANGES) {
            ticksLeft = 0;
        }
    }

    /** Ends the hold, and gives the changes that it has kept. Later calls give none. */
    List<Change> end() {
        List<Change> kept = changes;
        changes = List.of();
        ticksLeft = 0;
        return kept;
    }
}
