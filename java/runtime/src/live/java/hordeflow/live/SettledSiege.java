package hordeflow.live;

import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.block.Block;

/**
 * Measures two rows of the benchmark: a horde that has settled round a house, with resting forced off and forced on. The
 * two take turns on the same crowd.
 */
final class SettledSiege {
    private static final double START_RADIUS_BLOCKS = 48;

    /** The walls stand this far from the middle of the house. */
    private static final int HOUSE_RADIUS_BLOCKS = 4;

    private static final int ROOF_HEIGHT_BLOCKS = 3;
    private static final int SETTLING_TICKS = 600;

    /** A change of an option makes every zombie plan again, so this many ticks after it are not measured. */
    private static final int SWITCHING_TICKS = 60;

    private static final int TICKS_PER_TURN = 100;
    private static final int TURNS = 2;

    private SettledSiege() {}

    /** The arguments are the three of an {@link Arena}, and the zombie count. */
    public static void main(String[] arguments) throws IOException {
        LiveServer.haltOnFault();
        int count = Integer.parseInt(arguments[3]);
        Arena arena = new Arena(arguments[0], arguments[1], arguments[2]);
        SplittableRandom random = new SplittableRandom(1);
        Pos home = arena.land.randomFooting(HOUSE_RADIUS_BLOCKS, random);
        List<Pos> starts = Stream.generate(() -> arena.land.randomFooting(START_RADIUS_BLOCKS, random))
                .filter(start -> start.withY(home.y()).distance(home) > 2 * HOUSE_RADIUS_BLOCKS)
                .limit(count)
                .toList();
        LiveServer.runBetweenTicks(() -> {
            buildHouse(arena, home);
            arena.prey.stepTo(home);
            starts.forEach(start -> arena.summon(new ZombieEntity(), start, true));
        });

        switchTo("always", SETTLING_TICKS, arena);
        Figures awake = new Figures();
        Figures resting = new Figures();
        for (int turn = 0; turn < TURNS; turn++) {
            switchTo("never", SWITCHING_TICKS, arena);
            arena.play(TICKS_PER_TURN, awake, _ -> {});
            switchTo("always", SWITCHING_TICKS, arena);
            arena.play(TICKS_PER_TURN, resting, _ -> {});
        }
        IO.println(awake.row(count, "siege, never"));
        IO.println(resting.row(count, "siege, rest"));
        System.exit(0);
    }

    private static void switchTo(String restMode, int unmeasuredTicks, Arena arena) {
        arena.server.runtime.config().set("restMode", restMode).join();
        arena.play(unmeasuredTicks, new Figures(), _ -> {});
    }

    /** Builds a closed room of planks, whose floor is under {@code home}. */
    private static void buildHouse(Arena arena, Pos home) {
        for (int x = -HOUSE_RADIUS_BLOCKS; x <= HOUSE_RADIUS_BLOCKS; x++) {
            for (int z = -HOUSE_RADIUS_BLOCKS; z <= HOUSE_RADIUS_BLOCKS; z++) {
                boolean isWall = Math.max(Math.abs(x), Math.abs(z)) == HOUSE_RADIUS_BLOCKS;
                for (int y = -1; y <= ROOF_HEIGHT_BLOCKS; y++) {
                    boolean isSolid = isWall || y == -1 || y == ROOF_HEIGHT_BLOCKS;
                    arena.server.instance.setBlock(home.add(x, y, z), isSolid ? Block.OAK_PLANKS : Block.AIR);
                }
            }
        }
    }
}
