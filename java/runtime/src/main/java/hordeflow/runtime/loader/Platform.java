package hordeflow.runtime.loader;

import java.util.Locale;
import java.util.function.Supplier;

/**
 * Names the system and processor that a library must have been built for to run in a JVM.
 *
 * @param name the library's folder in the jar, such as {@code linux-x86_64-musl}
 * @param fileName the library's name in that folder
 */
record Platform(String name, String fileName) {
    static Platform ofThisJvm() {
        return of(System.getProperty("os.name"), System.getProperty("os.arch"), Libc::ofThisJvm);
    }

    /** An unknown system or processor keeps its own name, so that it never matches the library of another platform. */
    static Platform of(String osName, String osArch, Supplier<Libc> libc) {
        String system = normalize(osName);
        String processor = switch (normalize(osArch)) {
            case "amd64", "x64", "x8664" -> "x86_64";
            case "arm64" -> "aarch64";
            case String other -> other;
        };
        if (system.startsWith("windows")) {
            return new Platform("windows-" + processor, "hordeflow.dll");
        }
        if (system.startsWith("mac") || system.equals("darwin")) {
            return new Platform("macos-" + processor, "libhordeflow.dylib");
        }
        String name = system.equals("linux") ? linux(processor, libc.get()) : system + "-" + processor;
        return new Platform(name, "libhordeflow.so");
    }

    String resource() {
        return "/hordeflow/natives/" + name + "/" + fileName;
    }

    String extension() {
        return fileName.substring(fileName.lastIndexOf('.'));
    }

    private static String linux(String processor, Libc libc) {
        return switch (libc) {
            case GLIBC -> "linux-" + processor;
            case MUSL -> "linux-" + processor + "-musl";
            case BIONIC -> "android-" + processor;
            case UNKNOWN ->
                throw new LoadFailure(
                        "This Java does not show which C library it runs on, so no native library is safe to load",
                        "Mount /proc, or use a Java built for glibc or musl, such as Temurin");
        };
    }

    private static String normalize(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }
}
