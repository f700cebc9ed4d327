package hordeflow.live;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Collects the measurements for one row of the benchmark. */
final class Figures {
    static final String HEADING = """
                               whole tick ms       its CPU  Hordeflow's share ms    its CPU   all threads'  skipped
        zombies  guide         median    99th      median   median    mean   99th    median  CPU ms a tick  ticks %  \
        bites  arrived   near\
        """;

    /** The times of one tick, in milliseconds. */
    record Tick(double whole, double wholeCpu, double share, double shareCpu) {}

    final List<Tick> ticks = new ArrayList<>();

    /** Holds the indices of the zombies that have been at the player. */
    final BitSet arrived = new BitSet();

    double processCpuMillis;
    long bites;
    long skippedTicks;
    long near;

    String row(int zombies, String guide) {
        return "%7d  %-12s %7.2f %7.2f %11.2f %8.3f %7.3f %6.2f %9.3f %14.1f %8.0f %6d %8d %6d"
                .formatted(
                        zombies,
                        guide,
                        percentile(50, Tick::whole),
                        percentile(99, Tick::whole),
                        percentile(50, Tick::wholeCpu),
                        percentile(50, Tick::share),
                        ticks.stream().mapToDouble(Tick::share).average().orElseThrow(),
                        percentile(99, Tick::share),
                        percentile(50, Tick::shareCpu),
                        processCpuMillis / ticks.size(),
                        100.0 * skippedTicks / zombies / ticks.size(),
                        bites,
                        arrived.cardinality(),
                        near);
    }

    private double percentile(int percent, ToDoubleFunction<Tick> figure) {
        return ticks.stream().mapToDouble(figure).sorted().toArray()[(ticks.size() * percent - 1) / 100];
    }
}
