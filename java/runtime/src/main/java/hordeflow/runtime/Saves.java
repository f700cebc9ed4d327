package hordeflow.runtime;

import hordeflow.runtime.host.HostLog;
import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The engines' files. It is called on the engine's thread, and writes on another so that a slow disk delays no step. */
final class Saves {
    private static final int MOST_BYTES = 256 << 20;

    private final HostLog log;
    private final @Nullable Lane lane;

    /** Files that could be neither used nor moved, and so are never replaced. */
    private final Set<Path> untouchable = new HashSet<>();

    Saves(ThreadFactory threads, HostLog log) {
        this.log = log;
        lane = start(threads);
    }

    private static @Nullable Lane start(ThreadFactory threads) {
        try {
            return new Lane("hordeflow-saves", threads);
        } catch (OutOfMemoryError noThread) {
            return null;
        }
    }

    /** Gives a file's bytes, if it exists, to {@code restore}, which answers with its reason to refuse them, if any. */
    void read(Path file, Function<byte[], Optional<String>> restore) {
        // A dimension that is loaded again must see what it saved as it was unloaded.
        CompletableFuture<Boolean> written = new CompletableFuture<>();
        inBackground(() -> written.complete(true));
        written.join();
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new IOException("it is larger than %d MiB".formatted(MOST_BYTES >> 20));
            }
            Optional<String> refusal = restore.apply(bytes);
            if (refusal.isPresent()) {
                throw new IOException(refusal.get());
            }
        } catch (NoSuchFileException firstRun) {
            untouchable.remove(file);
        } catch (IOException cause) {
            setAside(file, cause);
        }
    }

    private void setAside(Path file, IOException cause) {
        Path aside = withSuffix(file, ".broken");
        for (int copy = 2; Files.exists(aside, LinkOption.NOFOLLOW_LINKS); copy++) {
            aside = withSuffix(file, ".broken" + copy);
        }
        String outcome = "It is kept as " + aside.getFileName() + ", and the horde starts afresh";
        try {
            Files.move(file, aside);
        } catch (IOException stuck) {
            untouchable.add(file);
            outcome = "It is left as it is, and nothing is saved until it has been mended or removed";
        }
        log.log(Level.WARNING, "%s cannot be read (%s). %s.".formatted(file, cause, outcome));
    }

    /** A crash or a full disk leaves either the old file or the new one. */
    void write(Path file, byte[] bytes) {
        if (!untouchable.contains(file)) {
            inBackground(() -> replace(file, bytes));
        }
    }

    private void replace(Path file, byte[] bytes) {
        Path draft = withSuffix(file, ".tmp");
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            try (FileChannel channel = FileChannel.open(
                    draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException cause) {
            log.log(Level.WARNING, "%s cannot be written (%s). The next save will try again.".formatted(file, cause));
        }
    }

    private static Path withSuffix(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }

    private void inBackground(Runnable job) {
        if (lane == null || !lane.offer(job)) {
            job.run();
        }
    }

    /** Returns false if the writes did not end in time. */
    boolean close(Duration patience) {
        return lane == null || lane.close(patience);
    }
}
