package hordeflow.runtime.loader;

import java.nio.file.Path;

/** Loads the library as a server does at its start, in a JVM of its own. Its argument is the game folder. */
final class Start {
    private Start() {}

    static void main(String[] arguments) {
        try {
            Path file = NativeLibrary.load(Path.of(arguments[0]));
            boolean once = file.equals(NativeLibrary.load(Path.of(arguments[0], "elsewhere")));
            System.out.println((once ? "loaded " : "twice ") + file);
        } catch (LoadFailure failure) {
            System.out.println("refused: " + failure.getMessage());
        }
    }
}
