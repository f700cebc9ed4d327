package hordeflow.fabric;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Limits how long commands may block the server thread while they wait for the engine's answers. All commands share one
 * budget, because a function or a command block can run hundreds of them in a tick.
 */
public final class WaitBudget {
    private static final Duration PERIOD = Duration.ofSeconds(5);

    /** The total time that commands may wait in each period. */
    Duration allowance = Duration.ofMillis(500);

    private long periodStart = System.nanoTime();
    private long spentNanos;

    WaitBudget() {}

    /** Waits for as long as the budget allows, and returns whether the answer has arrived or failed. */
    public boolean await(Future<?> answer) {
        long start = System.nanoTime();
        if (start - periodStart >= PERIOD.toNanos()) {
            periodStart = start;
            spentNanos = 0;
        }
        try {
            answer.get(allowance.toNanos() - spentNanos, TimeUnit.NANOSECONDS);
        } catch (ExecutionException | TimeoutException _) {
            // The caller reads the outcome from the future.
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        spentNanos += System.nanoTime() - start;
        return answer.isDone();
    }
}
