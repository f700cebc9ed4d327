package hordeflow.fabric.client;

/** What our mixin adds to a zombie's render state. */
public interface ClingState {
    /** The clock of a zombie that is not clinging. */
    float STANDING = Float.NaN;

    /** In ticks. */
    float hordeflow$clingClock();

    void hordeflow$setClingClock(float ticks);
}
