package hordeflow.runtime.host;

import hordeflow.runtime.wire.AnnouncementKind;
import hordeflow.runtime.wire.Arrival;
import hordeflow.runtime.wire.Level;
import hordeflow.runtime.wire.Light;
import hordeflow.runtime.wire.Packed;
import hordeflow.runtime.wire.Return;

/**
 * How a level's zombies leave it and come back. No method may load a chunk.
 *
 * @param <Z> the host's class of zombie
 */
public interface HostHandover<Z> {
    /** What {@link #unpack} gives if the mob cannot appear there now. No entity's id is below 1. */
    int MISSED = -1;

    /** What {@link #unpack} gives if it never will. */
    int LOST = -2;

    /** Fills in the simulation distance, the time of day and whether monsters may spawn. */
    void describe(Level level);

    /** Fills in the zombie's identity and generation. */
    void identify(Z zombie, Arrival arrival);

    /** The name of the role that is saved on the zombie, or nothing. */
    String role(Z zombie);

    /** Saves this role on it, in place of any other. */
    void saveRole(Z zombie, String role);

    /** Whether the game would keep it however far off the players are, as it does one that a player has armed. */
    boolean isKept(Z zombie);

    /** Fills in every field, and leaves the zombie as it is. Returns false if it cannot be saved. */
    boolean pack(Z zombie, Packed mob);

    /** Removes it with no loot and no death. */
    void discard(Z zombie);

    /**
     * Returns the id of the zombie that it has put into the level, or {@link #MISSED} or {@link #LOST}. The zombie must
     * not despawn before its first drive has had time to arrive.
     */
    int unpack(Return order);

    /** Fills in the light at its cell. Returns false if that is not in a simulated chunk. */
    boolean measure(Light light);

    /** Tells the players of the level, in the host's own words. */
    void announce(AnnouncementKind kind);

    /** Shows them this as plain text. */
    void tell(String text);
}
