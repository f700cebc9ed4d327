package hordeflow.runtime.loader;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Holds a library's bytes, and manages its copies on disk. A copy is named by its content and is never written to
 * again, because another process may be running it. On Windows the file is then locked, and elsewhere a write would
 * crash that process.
 */
final class LibraryFile {
    /** A damaged copy is left alone and the next name is tried, up to this many names. */
    private static final int MAX_COPIES = 8;

    /** This is far longer than another JVM takes between unpacking its copy and loading it. */
    private static final Duration STALE_AFTER = Duration.ofDays(1);

    private static final Pattern OUR_NAMES =
            Pattern.compile("hordeflow-\\p{XDigit}{16}-[-\\p{XDigit}]+\\.(so|dylib|dll|part)");

    private final byte[] bytes;
    private final String hash;
    private final String stem;
    private final String extension;

    LibraryFile(byte[] bytes, String extension) {
        this.bytes = bytes;
        this.hash = sha256(bytes);
        this.stem = "hordeflow-" + hash.substring(0, 16) + "-";
        this.extension = extension;
    }

    /** Returns a copy in this folder whose hash has just been checked. It writes the copy if there is none. */
    Path unpackInto(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (int number = 0; number < MAX_COPIES; number++) {
            Path copy = folder.resolve(stem + number + extension);
            if (!Files.exists(copy)) {
                write(copy);
            }
            if (isIntact(copy)) {
                return copy;
            }
        }
        throw new IOException("every copy there is damaged or unreadable");
    }

    /** Removes what older versions and interrupted starts have left beside the copy in use. */
    static void removeStaleCopies(Path inUse) {
        Instant limit = Instant.now().minus(STALE_AFTER);
        DirectoryStream.Filter<Path> stale = file -> !file.equals(inUse)
                && OUR_NAMES.matcher(file.getFileName().toString()).matches()
                && Instant.ofEpochMilli(file.toFile().lastModified()).isBefore(limit);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(inUse.resolveSibling(""), stale)) {
            for (Path file : files) {
                discard(file);
            }
        } catch (IOException | RuntimeException ignored) {
            // Leftovers only take up room.
        }
    }

    static void discard(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException ignored) {
            // Windows keeps a library for as long as any process runs it.
        }
    }

    private void write(Path copy) throws IOException {
        Path draft = copy.resolveSibling(stem + UUID.randomUUID() + ".part");
        try {
            Files.write(draft, bytes, StandardOpenOption.CREATE_NEW);
            Files.move(draft, copy);
        } catch (FileAlreadyExistsException ignored) {
            // Another JVM was first, and its copy is checked like ours.
        } finally {
            discard(draft);
        }
    }

    private boolean isIntact(Path copy) {
        try {
            return Files.size(copy) == bytes.length
                    && sha256(Files.readAllBytes(copy)).equals(hash);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java has SHA-256", impossible);
        }
    }
}
