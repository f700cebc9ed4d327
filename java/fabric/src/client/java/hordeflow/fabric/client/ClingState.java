package hordeflow.fabric.client;

/** The methods that our mixin adds to a zombie's render state. */
public interface ClingState {
    /** The clock of a zombie that is not clinging. */
    float NOT_CLINGING = Float.NaN;

    /** Returns the time of the cling animation in ticks, or {@link #NOT_CLINGING}. */
    float hordeflow$clingClock();

    void hordeflow$setClingClock(float ticks);
}
