package hordeflow.runtime.host;

import hordeflow.runtime.wire.AnnouncementKind;
import hordeflow.runtime.wire.Arrival;
import hordeflow.runtime.wire.Level;
import hordeflow.runtime.wire.Light;
import hordeflow.runtime.wire.Packed;
import hordeflow.runtime.wire.Return;
import java.util.function.IntPredicate;

/**
 * Takes a level's zombies off screen and brings them back. No method may load a chunk.
 *
 * @param <Z> the host's class of zombie
 */
public interface HostHandover<Z> {
    /** {@link #unpack} returns this if the mob cannot appear at that position now. No entity's id is below 1. */
    int MISSED = -1;

    /** {@link #unpack} returns this if the mob can never appear. */
    int LOST = -2;

    /** Fills in the simulation distance, the time of day and whether monsters may spawn. */
    void describe(Level level);

    /** Fills in the zombie's identity and generation, and whether a horde night has spawned it. */
    void identify(Z zombie, Arrival arrival);

    /** Returns the name of the role that is saved on the zombie, or an empty string. */
    String role(Z zombie);

    /** Saves this role on the zombie, replacing any other. */
    void saveRole(Z zombie, String role);

    /**
     * Returns true if the game would keep the zombie however far away the players are, for example because a player has
     * armed it.
     */
    boolean isKept(Z zombie);

    /** Fills in every field of {@code mob} without changing the zombie. Returns false if the zombie cannot be saved. */
    boolean pack(Z zombie, Packed mob);

    /** Removes the zombie with no loot and no death. */
    void discard(Z zombie);

    /**
     * Puts a zombie back into the level, and returns its id, or {@link #MISSED} or {@link #LOST}. The zombie must not
     * despawn before its first drive has had time to arrive.
     */
    int unpack(Return order);

    /** Fills in the light levels at {@code light.at}. Returns false if that cell is not in a simulated chunk. */
    boolean measure(Light light);

    /** Makes an announcement in the host's own words, to the level's players whose ids pass the test. */
    void announce(AnnouncementKind kind, IntPredicate audience);

    /** Shows plain text to the level's players whose ids pass the test. */
    void tell(String text, IntPredicate audience);
}
