package hordeflow.api;

/**
 * Tells the horde where it may neither break nor place blocks. Register it with {@link Hordeflow#addClaims}.
 *
 * <p>The mod calls it on the server thread: for one block before each edit, and for whole columns so that it can plan
 * paths around a claim. It must be quick and must not load a chunk. If it throws, the box counts as claimed.
 */
@FunctionalInterface
public interface Claims {
    /**
     * Returns true if any block of the box is claimed. Both corners are part of the box.
     *
     * @param dimension its identifier, such as {@code minecraft:overworld}
     */
    boolean protects(String dimension, BlockPoint min, BlockPoint max);

    /**
     * Returns true if every claim in the box has an owner online. The mod asks only while the option {@code
     * siegeOnlineOwners} is on.
     */
    default boolean ownerOnline(String dimension, BlockPoint min, BlockPoint max) {
        return false;
    }
}
