package hordeflow.runtime.loader;

/**
 * Reports that the library could not be loaded. The JVM is unharmed. The message is one line with the cause and the
 * remedy.
 */
public final class LoadFailure extends RuntimeException {
    LoadFailure(String cause, String remedy) {
        super((cause + ". " + remedy + ".").replaceAll("\\s*\\R\\s*", " "));
    }
}
