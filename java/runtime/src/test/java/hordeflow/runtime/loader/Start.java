package hordeflow.runtime.loader;

import java.nio.file.Path;

/** What a server does at its start, for a JVM of its own. Its argument is the game folder. */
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
