package hordeflow.runtime.loader;

/** The library is not loaded, and the JVM is unharmed. The message is one line with the cause and the remedy. */
public final class LoadFailure extends RuntimeException {
    LoadFailure(String cause, String remedy) {
        super((cause + ". " + remedy + ".").replaceAll("\\s*\\R\\s*", " "));
    }
}
