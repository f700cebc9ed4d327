package hordeflow.api;

/**
 * Hears what the horde does. These are the events for which data packs have function tags.
 *
 * <p>The methods are called on the server thread, just after the functions of the same event, so they may touch the
 * game and must be quick. Whatever one of them throws is logged once and otherwise ignored. A dimension is given by its
 * identifier, such as {@code minecraft:overworld}.
 */
public interface HordeListener {
    /** The first player of the dimension has been warned of a horde night. */
    default void nightWarned(String dimension) {}

    /**
     * A wave of a horde night has begun. Its zombies are spawned over the next few seconds.
     *
     * @param wave its number, counted from 1; the last wave has the number {@code waves}
     */
    default void waveBegan(String dimension, int wave, int waves) {}

    /**
     * A horde night has spawned a zombie, which has its tags already.
     *
     * @param entityId the id that {@code Level.getEntity} takes
     */
    default void zombieSpawned(String dimension, int entityId, int wave) {}

    /** A horde night that had a warning has ended. Its survivors are beginning to leave. */
    default void nightEnded(String dimension) {}

    /** A stage has begun, in all dimensions. */
    default void stageBegan(String name) {}

    /** The horde has broken a block where it had not been digging. The rest of the same hole is not reported. */
    default void breached(String dimension, BlockPoint block) {}
}
