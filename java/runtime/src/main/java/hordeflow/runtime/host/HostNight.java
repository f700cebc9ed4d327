package hordeflow.runtime.host;

import hordeflow.runtime.wire.Cue;
import hordeflow.runtime.wire.Horn;
import hordeflow.runtime.wire.NightState;
import hordeflow.runtime.wire.Spawn;

/** Stages a horde night in one level. The defaults serve a level that has none. No method may load a chunk. */
public interface HostNight {
    /**
     * Adds a new zombie to the level, and returns its id, or {@link HostHandover#MISSED} or {@link HostHandover#LOST}.
     * The zombie must not despawn before its first drive has had time to arrive.
     */
    default int spawn(Spawn order) {
        return HostHandover.LOST;
    }

    /** Shows exactly the boss bars of this state. */
    default void showBars(NightState state) {}

    default void sound(Horn horn) {}

    /** Gets every sleeping player out of bed, and tells them why. */
    default void wakeSleepers() {}

    /** Runs the data packs' functions for an event. A function that fails must not make this method throw. */
    default void runFunctions(Cue cue) {}
}
