package hordeflow.runtime.host;

/** Writes to the server's log. Unlike the rest of this package, it may be called from any thread. */
@FunctionalInterface
public interface HostLog {
    /** The level is {@code ERROR}, {@code WARNING}, {@code INFO} or {@code DEBUG}. */
    void log(System.Logger.Level level, String message);
}
