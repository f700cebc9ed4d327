package hordeflow.api;

/** What a flow field says at one position. */
public sealed interface FieldReading {
    /**
     * There is a path to the goal, which may need digging or building.
     *
     * @param cost the cost of the rest of the path, roughly in ticks
     * @param next the block to move the feet to; at the goal, the same block
     */
    record Way(int cost, BlockPoint next) implements FieldReading {}

    /** The reason why the field gives no path. */
    enum Blank implements FieldReading {
        /** The field has not been solved yet. */
        PENDING,
        /** The search did not get here. */
        UNKNOWN,
        /** The goal cannot be reached from here. */
        NO_WAY,
        /** The field has expired, or never existed. */
        GONE
    }
}
