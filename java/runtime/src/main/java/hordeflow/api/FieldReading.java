package hordeflow.api;

/** What a flow field says at one place. */
public sealed interface FieldReading {
    /**
     * There is a way to the goal, which may need digging or building.
     *
     * @param cost what is left of it, in about ticks
     * @param next the block to move the feet to; at the goal, the place itself
     */
    record Way(int cost, BlockPoint next) implements FieldReading {}

    /** Why there is no way to give. */
    enum Blank implements FieldReading {
        /** The field has not been solved yet. */
        PENDING,
        /** The search did not get here. */
        UNKNOWN,
        /** The goal cannot be reached from here. */
        NO_WAY,
        /** The field has expired, or never was. */
        GONE
    }
}
