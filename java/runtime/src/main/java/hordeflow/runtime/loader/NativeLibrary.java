package hordeflow.runtime.loader;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads the engine's library from the jar. */
public final class NativeLibrary {
    /** The system property that names the folder to try first. */
    static final String FOLDER_PROPERTY = "hordeflow.nativeDir";

    private static @Nullable Path loaded;

    private NativeLibrary() {}

    /**
     * Loads the library, unless it is loaded already, and returns the file that it came from.
     *
     * @throws LoadFailure if this JVM cannot run it; a later call tries again
     */
    public static synchronized Path load(Path gameFolder) {
        if (loaded == null) {
            String configured = System.getProperty(FOLDER_PROPERTY, "");
            String ours = gameFolder.resolve(".hordeflow").resolve("natives").toString();
            List<String> folders = configured.isBlank() ? List.of(ours) : List.of(configured, ours);
            loaded = new FolderSearch(bundled(Platform.ofThisJvm()), NativeLibrary::link)
                    .load(folders, System.getProperty("java.io.tmpdir"));
        }
        return loaded;
    }

    static LibraryFile bundled(Platform platform) {
        try (InputStream resource = NativeLibrary.class.getResourceAsStream(platform.resource())) {
            if (resource == null) {
                throw new LoadFailure(
                        "This jar has no native library for " + platform.name(),
                        "Use a jar that has one, or build one on this machine with `make jar`");
            }
            return new LibraryFile(resource.readAllBytes(), platform.extension());
        } catch (IOException damage) {
            throw new LoadFailure("The jar is damaged (" + damage.getMessage() + ")", "Download it again");
        }
    }

    @SuppressWarnings("restricted")
    private static void link(Path file) {
        System.load(file.toString());
    }
}
