package hordeflow.runtime;

import java.time.Duration;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Runs jobs in order on one thread, which never keeps the JVM alive. */
final class JobThread {
    private final ThreadPoolExecutor executor;

    /** Starts the thread now, so that a host that has none to spare throws {@link OutOfMemoryError} here. */
    JobThread(String name, ThreadFactory threads) {
        executor = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = threads.newThread(work);
            thread.setName(name);
            thread.setDaemon(true);
            return thread;
        });
        executor.prestartCoreThread();
    }

    /** Queues a job. Returns false if the thread has been closed. */
    boolean offer(Runnable job) {
        try {
            executor.execute(job);
            return true;
        } catch (RejectedExecutionException closed) {
            return false;
        }
    }

    /** Lets the queued jobs run, and returns false if they did not end in time. */
    boolean close(Duration timeout) {
        executor.shutdown();
        try {
            return executor.awaitTermination(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
