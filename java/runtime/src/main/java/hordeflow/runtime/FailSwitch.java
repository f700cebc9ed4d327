package hordeflow.runtime;

import hordeflow.runtime.host.HostLog;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Switches the horde off at the first failure, until the server restarts, and logs only that failure. Any thread may
 * use it.
 */
final class FailSwitch {
    private final AtomicReference<String> failure = new AtomicReference<>();
    private final HostLog log;

    FailSwitch(HostLog log) {
        this.log = log;
    }

    boolean tripped() {
        return failure.get() != null;
    }

    Optional<String> failure() {
        return Optional.ofNullable(failure.get());
    }

    /** Trips the switch with a line for the admin. Returns false if the switch had already tripped. */
    boolean trip(String causeAndRemedy) {
        String line = causeAndRemedy.replaceAll("\\s*\\R\\s*", " ");
        boolean first = failure.compareAndSet(null, line);
        if (first) {
            log.log(Level.ERROR, line);
        }
        return first;
    }

    /** Trips the switch for an exception. The stack trace goes to the debug log, so that the admin sees one line. */
    void trip(String what, Throwable fault) {
        String remedy = fault instanceof LinkageError
                ? "Use the build of Hordeflow that was made for this version of the game."
                : "Restart the server to bring the horde back. " + HordeRuntime.HOW_TO_REPORT;
        boolean isFirstFailure = trip("%s (%s). Zombies are vanilla. %s".formatted(what, fault, remedy));
        if (isFirstFailure) {
            StringWriter stack = new StringWriter();
            fault.printStackTrace(new PrintWriter(stack));
            log.log(Level.DEBUG, stack.toString());
        }
    }
}
