package hordeflow.runtime;

/** A running average of a time, over about twenty samples. One thread adds to it, and any may read it. */
final class Average {
    private static final double WEIGHT = 1.0 / 20;

    private volatile double millis;

    void addNanos(long nanos) {
        double old = millis;
        millis = old + (nanos / 1e6 - old) * WEIGHT;
    }

    double millis() {
        return millis;
    }
}
