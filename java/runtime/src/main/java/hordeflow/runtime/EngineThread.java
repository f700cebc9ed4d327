package hordeflow.runtime;

import hordeflow.runtime.host.HostLog;
import hordeflow.runtime.wire.LogLine;
import hordeflow.runtime.wire.LogLines;
import hordeflow.runtime.wire.Nothing;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs jobs on the engine's thread, which is the only thread that calls the library. */
final class EngineThread {
    static final Nothing NOTHING = new Nothing();
    static final int MAX_WAITING_REQUESTS = 1024;

    private final Native library = new Native();
    private final LogLines logged = new LogLines();
    private final AtomicInteger waitingRequests = new AtomicInteger();
    private final JobThread jobs;
    private final FailSwitch failSwitch;
    private final HostLog log;

    EngineThread(ThreadFactory threads, FailSwitch failSwitch, HostLog log) {
        this.failSwitch = failSwitch;
        this.log = log;
        jobs = new JobThread("hordeflow-engine", threads);
    }

    /** Queues a job. If it throws, the horde is switched off. Returns false if the thread has been closed. */
    boolean run(Consumer<Native> job) {
        return jobs.offer(() -> {
            try {
                job.accept(library);
                relayLog();
            } catch (Throwable fault) {
                failSwitch.trip("The engine failed", fault);
            }
        });
    }

    /**
     * Queues a request from a command or another mod. If the library refuses its input, only the future fails, and the
     * horde stays on.
     */
    <T> CompletableFuture<T> ask(Function<Native, T> request) {
        int waiting = waitingRequests.incrementAndGet();
        if (waiting > MAX_WAITING_REQUESTS) {
            waitingRequests.decrementAndGet();
            return CompletableFuture.failedFuture(
                    new IllegalStateException("too many requests are waiting for the engine"));
        }
        CompletableFuture<T> answer = new CompletableFuture<>();
        boolean isQueued = run(_ -> answer(request, answer));
        if (!isQueued) {
            waitingRequests.decrementAndGet();
            answer.completeExceptionally(new IllegalStateException("the server has stopped"));
        }
        return answer;
    }

    private <T> void answer(Function<Native, T> request, CompletableFuture<T> answer) {
        waitingRequests.decrementAndGet();
        Optional<String> failure = failSwitch.failure();
        if (failure.isPresent()) {
            answer.completeExceptionally(new Unavailable(failure.get()));
            return;
        }
        try {
            answer.complete(request.apply(library));
        } catch (IllegalArgumentException | Unavailable refusal) {
            answer.completeExceptionally(refusal);
        } catch (Throwable fault) {
            failSwitch.trip("The engine failed", fault);
            answer.completeExceptionally(
                    new IllegalStateException(failSwitch.failure().orElseThrow(), fault));
        }
    }

    private void relayLog() {
        log(library.takeLog(0, NOTHING, logged).lines);
    }

    void log(Iterable<LogLine> lines) {
        for (LogLine line : lines) {
            Level level = switch (line.severity) {
                case ERROR -> Level.ERROR;
                case WARNING -> Level.WARNING;
                case INFO -> Level.INFO;
                case DEBUG -> Level.DEBUG;
            };
            log.log(level, line.text);
        }
    }

    /** Waits for the queued jobs, and returns false if they did not end in time. */
    boolean close(Duration timeout) {
        return jobs.close(timeout);
    }

    /** Reports that a request cannot be met although the engine works. */
    static final class Unavailable extends IllegalStateException {
        Unavailable(String why) {
            super(why);
        }
    }
}
