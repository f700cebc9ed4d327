package hordeflow.runtime;

import hordeflow.runtime.wire.Level;
import hordeflow.runtime.wire.Limits;

/** Decides which observations are left out while the engine says that it has nothing to do. */
final class Quiet {
    private int ticksLeft;

    /** Takes the engine's word from its latest orders. */
    void set(boolean isQuiet) {
        ticksLeft = isQuiet ? Limits.QUIET_PERIOD - 1 : 0;
    }

    /** Returns true if the engine can go without this tick. No step is running then, and no orders are waiting. */
    boolean isOn() {
        return ticksLeft > 0;
    }

    void countTick() {
        ticksLeft--;
    }

    /** Returns true if no rule of the level has changed, and its clock has not jumped. */
    static boolean isSame(Level before, Level now) {
        long ticksPassed = now.dayTime - before.dayTime;
        boolean hasClockJumped = now.hasDayTime && (ticksPassed < 0 || ticksPassed > Limits.QUIET_PERIOD);
        return !hasClockJumped && now.griefing == before.griefing && now.spawnsMonsters == before.spawnsMonsters;
    }
}
