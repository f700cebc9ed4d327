package hordeflow.live;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToDoubleFunction;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.event.EventListener;
import net.minestom.server.event.server.ServerTickMonitorEvent;

/**
 * Measures one row of the benchmark. The zombies start spread over the land, and always know where a walking player is.
 */
final class Chase {
    enum Guide {
        IDLE,
        NAVIGATOR,
        HORDEFLOW
    }

    static final String HEADING = """
                              whole tick ms   Hordeflow's share ms   its CPU ms    all threads'
        zombies  guide       median    99th   median   99th   most  median   99th  CPU ms a tick  arrived   near\
        """;

    /** The zombies start within this distance of the middle. */
    private static final double START_RADIUS_BLOCKS = 40;

    /** A zombie has arrived once it has been within this many blocks of the player. */
    private static final double ARRIVAL_BLOCKS = 3;

    /**
     * A zombie counts as near if it ends within this distance of the player. Driven zombies queue, while the
     * navigator's zombies all stand in one block.
     */
    private static final double NEAR_BLOCKS = 16;

    private static final int WARM_UP_TICKS = 200;
    private static final int MEASURED_TICKS = 400;

    /** The player is faster than a zombie, and so stands still after this many ticks. */
    private static final int WALKING_TICKS = 300;

    /** The times of one tick, in milliseconds. */
    private record TickTimes(double whole, double share, double shareCpu) {}

    private final LiveServer server;
    private final WalkingPlayer prey;
    private final Guide guide;
    private final List<ZombieEntity> zombies = new ArrayList<>();
    private final List<Pos> starts = new ArrayList<>();
    private final List<TickTimes> ticks = new ArrayList<>();
    private final BitSet arrived = new BitSet();

    private Chase(LiveServer server, Land land, Guide guide, int count) {
        this.server = server;
        this.guide = guide;
        prey = new WalkingPlayer(server.instance, land);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < count; i++) {
            starts.add(land.randomFooting(START_RADIUS_BLOCKS, random));
        }
        LiveServer.betweenTicks(
                () -> zombies.addAll(starts.stream().map(this::summon).toList()));
    }

    /**
     * The arguments are a folder to work in, the zombie count, the guide, the middle as x,y,z, and a save or an empty
     * string.
     */
    public static void main(String[] arguments) throws IOException {
        LiveServer.haltOnFault();
        int count = Integer.parseInt(arguments[1]);
        Guide guide = Guide.valueOf(arguments[2].toUpperCase(Locale.ROOT));
        double[] at = Arrays.stream(arguments[3].split(",", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (at.length != 3) {
            throw new IllegalArgumentException("AT must be x,y,z, and is " + arguments[3]);
        }
        LiveServer server = LiveServer.start(Files.createDirectories(Path.of(arguments[0])), Level.WARNING);
        server.runtime.config().set("graceTicks", "0").join();
        Path world = arguments[4].isEmpty() ? null : Path.of(arguments[4]);
        Land land = new Land(server.instance, new Pos(at[0], at[1], at[2]), world);
        IO.println(new Chase(server, land, guide, count).measure());
        System.exit(0);
    }

    private ZombieEntity summon(Pos at) {
        ZombieEntity zombie =
                guide == Guide.NAVIGATOR ? new NavigatingZombie(new LivePlayer(prey.player)) : new ZombieEntity();
        zombie.setInstance(server.instance, at).join();
        if (guide == Guide.HORDEFLOW) {
            server.session.addZombie(new LiveZombie(zombie, prey.player.getEntityId()));
        }
        return zombie;
    }

    /** Plays the chase twice, and returns the row of the second run. The first run warms up the compiler. */
    private String measure() {
        play(WARM_UP_TICKS);
        Duration before = processCpu();
        play(MEASURED_TICKS);
        Duration cpu = processCpu().minus(before);
        Optional<String> failure = server.runtime.failure();
        if (failure.isPresent()) {
            throw new IllegalStateException(failure.get());
        }
        return "%7d  %-10s %7.2f %7.2f %8.3f %6.2f %6.2f %7.3f %6.2f %14.1f %8d %6d"
                .formatted(
                        zombies.size(),
                        guide.name().toLowerCase(Locale.ROOT),
                        percentile(50, TickTimes::whole),
                        percentile(99, TickTimes::whole),
                        percentile(50, TickTimes::share),
                        percentile(99, TickTimes::share),
                        percentile(100, TickTimes::share),
                        percentile(50, TickTimes::shareCpu),
                        percentile(99, TickTimes::shareCpu),
                        (double) cpu.toMillis() / MEASURED_TICKS,
                        arrived.cardinality(),
                        zombies.stream()
                                .filter(zombie -> isWithin(zombie, NEAR_BLOCKS))
                                .count());
    }

    private void play(int length) {
        CompletableFuture<?> over = new CompletableFuture<>();
        EventListener<ServerTickMonitorEvent> afterTick = EventListener.builder(ServerTickMonitorEvent.class)
                .expireWhen(_ -> {
                    boolean isOver = ticks.size() == length;
                    if (isOver) {
                        over.complete(null);
                    }
                    return isOver;
                })
                .handler(tick -> recordTick(tick.getTickMonitor().getTickTime()))
                .build();
        // Scheduled work counts in a tick's time, so the measuring begins in the tick after the rewind.
        LiveServer.betweenTicks(this::rewind);
        LiveServer.betweenTicks(() -> MinecraftServer.getGlobalEventHandler().addListener(afterTick));
        over.join();
    }

    private boolean rewind() {
        ticks.clear();
        arrived.clear();
        prey.walk(0);
        for (int i = 0; i < zombies.size(); i++) {
            zombies.get(i).refreshPosition(starts.get(i));
        }
        return true;
    }

    /** Minestom stops timing a tick before the session's {@code endTick} runs, so that time is added here. */
    private void recordTick(double minestomMillis) {
        Stopwatch start = server.startOfTick;
        Stopwatch end = server.endOfTick;
        ticks.add(
                new TickTimes(minestomMillis + end.millis, start.millis + end.millis, start.cpuMillis + end.cpuMillis));
        for (int i = arrived.nextClearBit(0); i < zombies.size(); i = arrived.nextClearBit(i + 1)) {
            arrived.set(i, isWithin(zombies.get(i), ARRIVAL_BLOCKS));
        }
        prey.walk(Math.min(ticks.size(), WALKING_TICKS));
    }

    private boolean isWithin(ZombieEntity zombie, double blocks) {
        return zombie.getDistanceSquared(prey.player) <= blocks * blocks;
    }

    private double percentile(int percent, ToDoubleFunction<TickTimes> figure) {
        return ticks.stream().mapToDouble(figure).sorted().toArray()[(ticks.size() * percent - 1) / 100];
    }

    private static Duration processCpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
