package hordeflow.runtime.loader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Loads the real library. Each test starts a JVM of its own, since one JVM loads the library only once. */
class NativeLibraryTest {
    private static final String ALLOWED = "--enable-native-access=ALL-UNNAMED";

    private final Path root;

    NativeLibraryTest(@TempDir Path root) {
        this.root = root;
    }

    private Process start(List<String> wrapper, String... flags) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=" + root));
        command.addAll(List.of(flags));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Start.class.getName()));
        command.add(root.resolve("my game").toString());
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    private static String outputOf(Process jvm) throws Exception {
        String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, jvm.waitFor(), output);
        return output;
    }

    private String run(String... flags) throws Exception {
        return outputOf(start(List.of(), flags));
    }

    private static void assertHas(String output, String part) {
        assertTrue(output.contains(part), output);
    }

    private long filesLeft() throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile).count();
        }
    }

    @Test
    void withNoFlagItLoadsOnceFromTheGameFolder() throws Exception {
        assertHas(run(), "loaded " + root.resolve("my game/.hordeflow/natives"));
    }

    @Test
    void withNativeAccessItLoadsWithoutAWarningFromTheConfiguredFolder() throws Exception {
        String output = run(ALLOWED, "-Dhordeflow.nativeDir=" + root.resolve("mine"));
        assertHas(output, "loaded " + root.resolve("mine"));
        assertFalse(output.contains("WARNING"), output);
    }

    @Test
    void deniedNativeAccessNamesTheFlagThatAllowsIt() throws Exception {
        String output = run("--illegal-native-access=deny");
        assertHas(output, "refused: Java denies native access");
        assertHas(output, ALLOWED);
    }

    @Test
    void twoJvmsStartingFromOneFolderShareOneFile() throws Exception {
        Process first = start(List.of(), ALLOWED);
        Process second = start(List.of(), ALLOWED);
        String output = outputOf(first);
        assertHas(output, "loaded " + root.resolve("my game"));
        assertEquals(output, outputOf(second));
        assertEquals(1, filesLeft());
    }

    @Test
    void withAnUnwritableGameFolderItLoadsFromTemp() throws Exception {
        Files.createFile(root.resolve("my game"));
        assertHas(run(ALLOWED), "loaded " + root.resolve("hordeflow-"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aWriteThatRunsOutOfRoomLeavesNoPartOfAFile() throws Exception {
        List<String> smallFilesOnly = List.of("sh", "-c", "ulimit -f 8 && exec \"$@\"", "sh");
        assertHas(outputOf(start(smallFilesOnly, ALLOWED)), "refused: The native library could not be loaded from");
        assertEquals(0, filesLeft());
    }
}
