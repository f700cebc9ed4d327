package hordeflow.live;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;

/** Loads the chunks around the middle of a chase, and finds positions to stand in them. */
final class Land {
    /** This radius covers a field of the default size. */
    private static final int RADIUS_CHUNKS = 7;

    /** The ground is searched for this far above and below the middle. */
    private static final int GROUND_SEARCH_BLOCKS = 32;

    private static final int MAX_TRIES = 10_000;

    private final InstanceContainer instance;
    private final Pos middle;

    /** Copies the chunks from the save in {@code world}. Without a save, the instance generates them. */
    Land(InstanceContainer instance, Pos middle, @Nullable Path world) throws IOException {
        this.instance = instance;
        this.middle = middle;
        Save save = world == null ? null : new Save(world);
        if (save != null) {
            instance.setGenerator(null);
        }
        for (int x = -RADIUS_CHUNKS; x <= RADIUS_CHUNKS; x++) {
            for (int z = -RADIUS_CHUNKS; z <= RADIUS_CHUNKS; z++) {
                Chunk chunk = instance.loadChunk(middle.chunkX() + x, middle.chunkZ() + z)
                        .join();
                if (save != null) {
                    save.copyInto(chunk);
                }
            }
        }
    }

    /** Returns the point at this angle, in radians, and distance from the middle. */
    Pos toward(double angle, double distance) {
        return middle.add(distance * Math.cos(angle), 0, distance * Math.sin(angle));
    }

    /** Returns the position on the column's highest block below the leaves, if that is dry and has room above it. */
    Optional<Pos> footing(Pos column) {
        for (int y = middle.blockY() + GROUND_SEARCH_BLOCKS; y > middle.blockY() - GROUND_SEARCH_BLOCKS; y--) {
            Pos feet = column.withY(y);
            Block floor = instance.getBlock(feet.sub(0, 1, 0));
            if (floor.isLiquid() || floor.name().endsWith("_log")) {
                return Optional.empty();
            }
            if (floor.isSolid() && !floor.name().endsWith("_leaves")) {
                boolean hasRoom = isFree(feet) && isFree(feet.add(0, 1, 0));
                return hasRoom ? Optional.of(feet) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private boolean isFree(Pos cell) {
        return !instance.getBlock(cell).isSolid();
    }

    /** Returns a random footing in the middle of a block. Every block within the radius is equally likely. */
    Pos randomFooting(double radius, SplittableRandom random) {
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            Pos at = toward(random.nextDouble(Math.TAU), radius * Math.sqrt(random.nextDouble()));
            Optional<Pos> feet = footing(new Pos(at.blockX() + 0.5, 0, at.blockZ() + 0.5));
            if (feet.isPresent()) {
                return feet.get();
            }
        }
        throw new IllegalArgumentException("there is no dry ground around " + middle);
    }
}
