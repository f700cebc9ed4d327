package hordeflow.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tests what the runtime allocates, and that it leaves no threads or memory behind. */
class FootprintTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /**
     * Returns the bytes that the server's thread and the engine's thread allocate in a tick, while this many zombies
     * are driven.
     */
    private static long bytesPerTick(Path folder, int zombies) {
        try (TestServer server = new TestServer(folder)) {
            Chase chase = new Chase(server, zombies);
            chase.warmUp(300);
            long[] threads = {
                Thread.currentThread().threadId(),
                server.session
                        .engine
                        .ask((_, _) -> Thread.currentThread().threadId())
                        .join()
            };
            long least = Long.MAX_VALUE;
            // A busy tick may grow the reusable rows once. Taking the least of several rounds leaves that out.
            for (int round = 0; round < 5; round++) {
                long before = allocated(threads);
                for (int tick = 0; tick < 40; tick++) {
                    chase.tick();
                }
                least = Math.min(least, (allocated(threads) - before) / 40);
            }
            return least;
        }
    }

    private static long allocated(long[] threads) {
        return THREADS.getThreadAllocatedBytes(threads[0]) + THREADS.getThreadAllocatedBytes(threads[1]);
    }

    @Test
    void nothingIsAllocatedPerZombie(@TempDir Path few, @TempDir Path many) {
        long forTen = bytesPerTick(few, 10);
        long forThousand = bytesPerTick(many, 1000);
        // The smallest object has 16 bytes, and a zombie thinks on one tick in five.
        assertTrue(forThousand - forTen < 500, forThousand + " bytes against " + forTen);
    }

    private static void cycle(Path folder, int times) {
        for (int i = 0; i < times; i++) {
            try (TestServer server = new TestServer(folder)) {
                new Chase(server, 50).warmUp(5);
                assertTrue(server.session.status().join().sections > 0);
            }
        }
    }

    /**
     * Returns the kernel's count of threads, which includes the solver's. Threads that are ending get a moment to do
     * so.
     */
    private static long ourThreads() throws IOException {
        for (int wait = 0; ; wait++) {
            try (Stream<Path> tasks = Files.list(Path.of("/proc/self/task"))) {
                long count = tasks.filter(task -> nameOf(task).startsWith("hordeflow"))
                        .count();
                if (count == 0 || wait == 500) {
                    return count;
                }
            }
            LockSupport.parkNanos(10_000_000);
        }
    }

    private static String nameOf(Path task) {
        try {
            return Files.readString(task.resolve("comm")).strip();
        } catch (IOException ended) {
            return "";
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void fiftyServersLeaveNoThreadsAndNoMemoryBehind(@TempDir Path folder) throws IOException {
        cycle(folder, 10);
        assertEquals(0, ourThreads());
        Memory before = Memory.measure();
        cycle(folder, 50);
        assertEquals(0, ourThreads());
        Memory after = Memory.measure();
        assertTrue(after.heap() - before.heap() < 1 << 20, before + " became " + after);
        assertTrue(after.malloc() - before.malloc() < 2 << 20, before + " became " + after);
    }

    /** Reads the 41st field of a thread's {@code stat} file. The second field is the thread's name in brackets. */
    private static int schedulingPolicy() {
        try {
            String stat = Files.readString(Path.of("/proc/thread-self/stat"));
            return Integer.parseInt(stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1)[41 - 3]);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theEnginesThreadIsScheduledAsABatchJobAndTheServersThreadIsNot(@TempDir Path folder) {
        int usual = 0;
        int batch = 3;
        assumeTrue(schedulingPolicy() == usual);
        try (TestServer server = new TestServer(folder)) {
            assertEquals(
                    batch,
                    server.session.engine.ask((_, _) -> schedulingPolicy()).join());
            assertEquals(usual, schedulingPolicy());
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void editingOptionsAloneStartsNoSolverAndLooksForNoGpu(@TempDir Path folder) throws IOException {
        assertEquals(0, ourThreads());
        try (HordeRuntime runtime = HordeRuntime.start(folder, folder.resolve("config.json"), new TestLog())) {
            assertTrue(runtime.config().set("flowCpuThreads", "2").join().applied());
            try (Stream<Path> tasks = Files.list(Path.of("/proc/self/task"))) {
                assertEquals(
                        List.of(),
                        tasks.map(FootprintTest::nameOf)
                                .filter(name -> name.matches("hordeflow-(gpu|\\d+)"))
                                .toList());
            }
        }
    }
}
