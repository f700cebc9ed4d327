package hordeflow.live;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.minestom.server.coordinate.Pos;

/**
 * Measures one row of the benchmark. The zombies start spread over the land, and always know where a walking player is.
 */
final class Chase {
    enum Guide {
        IDLE,
        NAVIGATOR,
        HORDEFLOW
    }

    /** The zombies start within this distance of the middle. */
    private static final double START_RADIUS_BLOCKS = 40;

    private static final int WARM_UP_TICKS = 200;
    private static final int MEASURED_TICKS = 400;

    /** The player is faster than a zombie, and so stands still after this many ticks. */
    private static final int WALKING_TICKS = 300;

    private final Arena arena;
    private final List<Pos> starts;

    private Chase(Arena arena, Guide guide, int count) {
        this.arena = arena;
        SplittableRandom random = new SplittableRandom(1);
        starts = Stream.generate(() -> arena.land.randomFooting(START_RADIUS_BLOCKS, random))
                .limit(count)
                .toList();
        LiveServer.runBetweenTicks(() -> starts.forEach(start -> summon(guide, start)));
    }

    /** The arguments are the three of an {@link Arena}, the zombie count and the guide. */
    public static void main(String[] arguments) throws IOException {
        LiveServer.haltOnFault();
        int count = Integer.parseInt(arguments[3]);
        Guide guide = Guide.valueOf(arguments[4].toUpperCase(Locale.ROOT));
        Chase chase = new Chase(new Arena(arguments[0], arguments[1], arguments[2]), guide, count);
        // The first run warms up the compiler.
        chase.play(WARM_UP_TICKS);
        IO.println(chase.play(MEASURED_TICKS).row(count, arguments[4]));
        System.exit(0);
    }

    private void summon(Guide guide, Pos at) {
        ZombieEntity zombie =
                guide == Guide.NAVIGATOR ? new NavigatingZombie(new LivePlayer(arena.prey.player)) : new ZombieEntity();
        arena.summon(zombie, at, guide == Guide.HORDEFLOW);
    }

    private Figures play(int length) {
        // Scheduled work counts in a tick's time, so the measuring begins in the tick after the rewind.
        LiveServer.runBetweenTicks(this::rewind);
        Figures figures = new Figures();
        arena.play(length, figures, tick -> arena.prey.walk(Math.min(tick, WALKING_TICKS)));
        return figures;
    }

    private void rewind() {
        arena.prey.walk(0);
        for (int i = 0; i < starts.size(); i++) {
            arena.zombies.get(i).refreshPosition(starts.get(i));
        }
    }
}
