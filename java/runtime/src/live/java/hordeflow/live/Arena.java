package hordeflow.live;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.ToLongFunction;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.event.EventListener;
import net.minestom.server.event.server.ServerTickMonitorEvent;

/** Holds the server, the player and the zombies of a benchmark, and measures their ticks. */
final class Arena {
    /** A zombie has arrived once it has been within this many blocks of the player. */
    private static final double ARRIVAL_BLOCKS = 3;

    /** A zombie counts as near if it ends within this distance of the player. */
    private static final double NEAR_BLOCKS = 16;

    final LiveServer server;
    final Land land;
    final WalkingPlayer prey;
    final List<ZombieEntity> zombies = new ArrayList<>();

    private double tickThreadsCpuMillis;

    /** The arguments are a folder to work in, the middle as x,y,z, and a save or an empty string. */
    Arena(String folder, String middle, String save) throws IOException {
        double[] at = Arrays.stream(middle.split(",", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (at.length != 3) {
            throw new IllegalArgumentException("AT must be x,y,z, and is " + middle);
        }
        server = LiveServer.start(Files.createDirectories(Path.of(folder)), Level.WARNING);
        server.runtime.config().set("graceTicks", "0").join();
        land = new Land(server.instance, new Pos(at[0], at[1], at[2]), save.isEmpty() ? null : Path.of(save));
        prey = new WalkingPlayer(server.instance, land);
    }

    /** Puts a zombie in the world. If it is driven, it always knows where the player is. Call this between ticks. */
    void summon(ZombieEntity zombie, Pos at, boolean isDriven) {
        zombie.setInstance(server.instance, at).join();
        zombies.add(zombie);
        if (isDriven) {
            server.session.addZombie(new LiveZombie(zombie, prey.player.getEntityId()));
        }
    }

    /** Plays some ticks and adds them to the figures. After each, {@code script} gets the number of ticks so far. */
    void play(int length, Figures figures, IntConsumer script) {
        int first = figures.ticks.size();
        CompletableFuture<?> over = new CompletableFuture<>();
        EventListener<ServerTickMonitorEvent> afterTick = EventListener.builder(ServerTickMonitorEvent.class)
                .expireWhen(_ -> over.isDone())
                .handler(tick -> {
                    recordTick(tick.getTickMonitor().getTickTime(), figures);
                    script.accept(figures.ticks.size() - first);
                    if (figures.ticks.size() == first + length) {
                        addTotals(figures, 1);
                        over.complete(null);
                    }
                })
                .build();
        LiveServer.betweenTicks(() -> {
            addTotals(figures, -1);
            tickThreadsCpuMillis = Stopwatch.tickThreadsCpuMillis();
            return MinecraftServer.getGlobalEventHandler().addListener(afterTick);
        });
        over.join();
        Optional<String> failure = server.runtime.failure();
        if (failure.isPresent()) {
            throw new IllegalStateException(failure.get());
        }
    }

    /** Adds the running totals to the figures, or subtracts them if the sign is -1. */
    private void addTotals(Figures figures, int sign) {
        figures.processCpuMillis += sign * Stopwatch.processCpuMillis();
        figures.bites += sign * sum(zombie -> zombie.bites);
        figures.skippedTicks += sign * sum(zombie -> zombie.skippedTicks);
        figures.near = sum(zombie -> isWithin(zombie, NEAR_BLOCKS) ? 1 : 0);
    }

    private long sum(ToLongFunction<ZombieEntity> count) {
        return zombies.stream().mapToLong(count).sum();
    }

    /** Minestom stops timing a tick before the session's {@code endTick} runs, so that time is added here. */
    private void recordTick(double minestomMillis, Figures figures) {
        Stopwatch start = server.startOfTick;
        Stopwatch end = server.endOfTick;
        double cpuMillis = Stopwatch.tickThreadsCpuMillis() - tickThreadsCpuMillis;
        figures.ticks.add(new Figures.Tick(
                minestomMillis + end.millis, cpuMillis, start.millis + end.millis, start.cpuMillis + end.cpuMillis));
        for (int i = figures.arrived.nextClearBit(0); i < zombies.size(); i = figures.arrived.nextClearBit(i + 1)) {
            figures.arrived.set(i, isWithin(zombies.get(i), ARRIVAL_BLOCKS));
        }
        tickThreadsCpuMillis = Stopwatch.tickThreadsCpuMillis();
    }

    private boolean isWithin(ZombieEntity zombie, double blocks) {
        return zombie.getDistanceSquared(prey.player) <= blocks * blocks;
    }
}
