package hordeflow.runtime.host;

/** The server's log. Unlike the rest of this package, any thread may call it. */
@FunctionalInterface
public interface HostLog {
    /** The level is {@code ERROR}, {@code WARNING}, {@code INFO} or {@code DEBUG}. */
    void log(System.Logger.Level level, String message);
}
