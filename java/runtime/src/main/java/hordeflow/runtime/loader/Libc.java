package hordeflow.runtime.loader;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * The C library of a Linux JVM. Loading a native library that was built for a different C library can kill the process,
 * so the loader never tries it.
 */
enum Libc {
    GLIBC,
    MUSL,
    /** The C library of Android. */
    BIONIC,
    UNKNOWN;

    private static final Pattern MAPPED_BIONIC =
            Pattern.compile("(/bionic|/system/lib(64)?)/libc\\.so$", Pattern.MULTILINE);
    private static final Pattern MAPPED_MUSL = Pattern.compile("/(ld-musl-|libc\\.musl-)\\w+\\.so");
    private static final Pattern MAPPED_GLIBC = Pattern.compile("/libc(\\.so\\.6|-2\\.\\d+\\.so)");

    static Libc ofThisJvm() {
        return of(read(Path.of("/proc/self/maps")), read(Path.of(System.getProperty("java.home"), "release")));
    }

    /**
     * Detects the C library. The distribution does not tell, since some Alpine images run a glibc JVM.
     *
     * @param maps the files that the process has mapped
     * @param release the JDK's {@code release} file, which is used when the maps are hidden or do not tell
     */
    static Libc of(String maps, String release) {
        if (MAPPED_BIONIC.matcher(maps).find()) {
            return BIONIC;
        }
        // Musl is tested first, because gcompat runs a glibc JVM on musl with stand-ins under glibc's names.
        if (MAPPED_MUSL.matcher(maps).find()) {
            return MUSL;
        }
        if (MAPPED_GLIBC.matcher(maps).find() || release.contains("LIBC=\"gnu\"")) {
            return GLIBC;
        }
        return release.contains("LIBC=\"musl\"") ? MUSL : UNKNOWN;
    }

    private static String read(Path file) {
        try {
            // Paths need not be UTF-8, and this charset takes any byte.
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException hidden) {
            return "";
        }
    }
}
