package hordeflow.runtime.loader;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Searches for a folder that the library can be both written to and run from. */
final class FolderSearch {
    private final LibraryFile library;
    private final Consumer<Path> link;
    private final List<String> refusals = new ArrayList<>();

    /** @param link loads a file into the JVM, and throws as {@link System#load} does */
    FolderSearch(LibraryFile library, Consumer<Path> link) {
        this.library = library;
        this.link = link;
    }

    /** Loads from the first folder that works, or else from {@code temp}, and returns the loaded file. */
    Path load(List<String> folders, String temp) {
        for (String folder : folders) {
            Optional<Path> loaded = attempt(folder, this::fromPermanentFolder);
            if (loaded.isPresent()) {
                return loaded.get();
            }
        }
        return attempt(temp, this::fromTemp).orElseThrow(this::noFolderWorked);
    }

    private interface Loader {
        Path load(Path folder) throws IOException;
    }

    private Optional<Path> attempt(String folder, Loader loader) {
        try {
            return Optional.of(loader.load(Path.of(folder).toAbsolutePath()));
        } catch (IOException | InvalidPathException | UnsatisfiedLinkError refusal) {
            refusals.add(folder + " (" + reason(refusal) + ")");
            return Optional.empty();
        } catch (IllegalCallerException denied) {
            throw new LoadFailure(
                    "Java denies native access, so the native library cannot be loaded",
                    "Start Java with --enable-native-access=ALL-UNNAMED");
        }
    }

    private Path fromPermanentFolder(Path folder) throws IOException {
        Path copy = library.unpackInto(folder);
        link.accept(copy);
        LibraryFile.removeStaleCopies(copy);
        return copy;
    }

    /**
     * Loads from a new, private folder. The temp folder is shared, so anywhere else in it another user could swap the
     * file between its check and its load.
     */
    private Path fromTemp(Path temp) throws IOException {
        Path folder = Files.createTempDirectory(temp, "hordeflow-");
        try {
            Path copy = library.unpackInto(folder);
            try {
                link.accept(copy);
                return copy;
            } finally {
                LibraryFile.discard(copy);
            }
        } finally {
            LibraryFile.discard(folder);
        }
    }

    private LoadFailure noFolderWorked() {
        return new LoadFailure(
                "The native library could not be loaded from " + String.join(", nor from ", refusals),
                "Start Java with -D" + NativeLibrary.FOLDER_PROPERTY + "=FOLDER, naming a folder that is writable, has"
                        + " room and is not mounted noexec, or allow the file in the security software that blocks it");
    }

    /** Words a refusal for the admin, because the file system's exceptions give only a path as their message. */
    private static String reason(Throwable refusal) {
        return switch (refusal) {
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException _ -> "not a folder";
            case NoSuchFileException _ -> "no such folder";
            default -> String.valueOf(refusal.getMessage());
        };
    }
}
