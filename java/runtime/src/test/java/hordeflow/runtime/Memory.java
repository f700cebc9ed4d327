package hordeflow.runtime;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Assumptions;

/**
 * The bytes that are in use after a garbage collection.
 *
 * @param malloc all that the C allocator has handed out, which covers the library and the direct buffers
 */
record Memory(long heap, long malloc) {
    /** The indices of {@code hblkhd} and {@code uordblks} among the ten numbers of glibc's {@code mallinfo2}. */
    private static final int MAPPED = 4;

    private static final int IN_USE = 7;

    /**
     * Returns the least of a few samples, because buffers are freed and the compiler's arenas are trimmed in the
     * background.
     */
    static Memory measure() {
        long heap = Long.MAX_VALUE;
        long malloc = Long.MAX_VALUE;
        for (int sample = 0; sample < 5; sample++) {
            System.gc();
            heap = Math.min(
                    heap,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            LockSupport.parkNanos(100_000_000);
            malloc = Math.min(malloc, mallocBytes());
        }
        return new Memory(heap, malloc);
    }

    @SuppressWarnings("restricted")
    private static long mallocBytes() {
        Optional<MemorySegment> mallinfo = Linker.nativeLinker().defaultLookup().find("mallinfo2");
        Assumptions.assumeTrue(mallinfo.isPresent(), "native memory is measured with glibc 2.33 or later");
        MemoryLayout numbers =
                MemoryLayout.structLayout(Collections.nCopies(10, JAVA_LONG).toArray(MemoryLayout[]::new));
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = (MemorySegment) Linker.nativeLinker()
                    .downcallHandle(mallinfo.get(), FunctionDescriptor.of(numbers))
                    .invokeExact((SegmentAllocator) arena);
            return info.getAtIndex(JAVA_LONG, MAPPED) + info.getAtIndex(JAVA_LONG, IN_USE);
        } catch (Throwable fault) {
            throw new AssertionError(fault);
        }
    }
}
