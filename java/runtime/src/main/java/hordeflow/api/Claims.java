package hordeflow.api;

/**
 * Land on which the horde may neither break nor place. Register it with {@link Hordeflow#addClaims}.
 *
 * <p>It is called on the server thread: for one block before each edit, and for whole columns so that routes can be
 * planned round a claim. It must be quick and must not load a chunk. If it throws, the box counts as claimed.
 */
@FunctionalInterface
public interface Claims {
    /**
     * Whether any block of the box is claimed. Both corners are part of the box.
     *
     * @param dimension its identifier, such as {@code minecraft:overworld}
     */
    boolean protects(String dimension, BlockPoint min, BlockPoint max);

    /** Whether every claim in the box has an owner online. Asked only under the option {@code siegeOnlineOwners}. */
    default boolean ownerOnline(String dimension, BlockPoint min, BlockPoint max) {
        return false;
    }
}
