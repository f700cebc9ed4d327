package hordeflow.live;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * Times a piece of work, by the clock and by processor time. The difference between the two was spent waiting for a
 * core.
 */
final class Stopwatch {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    double millis;
    double cpuMillis;

    void time(Runnable work) {
        long cpuStart = THREADS.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        work.run();
        millis = (System.nanoTime() - start) / 1e6;
        cpuMillis = (THREADS.getCurrentThreadCpuTime() - cpuStart) / 1e6;
    }
}
