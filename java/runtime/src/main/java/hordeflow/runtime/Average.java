package hordeflow.runtime;

/**
 * Keeps a running average of a duration, over about twenty samples. One thread adds samples, and any thread may read
 * the average.
 */
final class Average {
    private static final double SAMPLE_WEIGHT = 1.0 / 20;

    private volatile double millis;

    void addNanos(long nanos) {
        double old = millis;
        millis = old + (nanos / 1e6 - old) * SAMPLE_WEIGHT;
    }

    double millis() {
        return millis;
    }
}
