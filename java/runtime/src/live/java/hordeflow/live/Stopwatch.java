package hordeflow.live;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import net.minestom.server.MinecraftServer;

/**
 * Times a piece of work, by the clock and by processor time. The difference between the two was spent waiting for a
 * core.
 */
final class Stopwatch {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    double millis;
    double cpuMillis;

    /** Returns the processor time so far of the calling thread, and of the threads that tick the entities. */
    static double tickThreadsCpuMillis() {
        long nanos = THREADS.getCurrentThreadCpuTime();
        for (Thread thread : MinecraftServer.process().dispatcher().threads()) {
            nanos += THREADS.getThreadCpuTime(thread.threadId());
        }
        return nanos / 1e6;
    }

    static double processCpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e6;
    }

    void time(Runnable work) {
        long cpuStart = THREADS.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        work.run();
        millis = (System.nanoTime() - start) / 1e6;
        cpuMillis = (THREADS.getCurrentThreadCpuTime() - cpuStart) / 1e6;
    }
}
