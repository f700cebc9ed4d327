package hordeflow.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the bundled library on an emulated processor, where an instruction that the processor lacks ends the JVM. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class OldProcessorTest {
    private static final String EMULATOR = "qemu-x86_64";

    /** The first x86-64 processors had SSE2 and nothing later. */
    private static final String PROCESSOR = "qemu64,-sse3";

    /** The server is left open, so its JVM ends only if no thread of ours holds it. */
    static final class OpenServer {
        private OpenServer() {}

        static void main(String[] arguments) {
            TestServer server = TestServer.configured(Path.of(arguments[0]), "{\"useGpu\": false}");
            Chase chase = new Chase(server, 4);
            chase.warmUp(40);
            while (server.session.status().join().solves < 3) {
                chase.tick();
            }
            System.out.println("failure: " + server.runtime.failure().orElse("none"));
        }
    }

    @Test
    void aChaseRunsOnABaselineProcessorAndLetsTheJvmEnd(@TempDir Path folder) throws IOException, InterruptedException {
        boolean installed = Arrays.stream(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(entry -> Files.isExecutable(Path.of(entry, EMULATOR)));
        assumeTrue(installed, "install qemu-user to run this");
        Path output = folder.resolve("output.txt");
        List<String> command = List.of(
                EMULATOR,
                "-cpu",
                PROCESSOR,
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xint",
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-XX:ErrorFile=" + folder.resolve("crash.txt"),
                "-cp",
                System.getProperty("java.class.path"),
                OpenServer.class.getName(),
                folder.toString());
        Process jvm = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertTrue(jvm.waitFor(10, TimeUnit.MINUTES), "the JVM did not end");
        } finally {
            jvm.destroyForcibly();
        }
        String printed = Files.readString(output, UTF_8);
        assertEquals(0, jvm.exitValue(), printed);
        assertTrue(printed.contains("failure: none"), printed);
    }
}
