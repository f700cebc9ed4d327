package hordeflow.live;

import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.instance.EntityTracker;

/**
 * Pushes overlapping bodies apart with the game's numbers, which Minestom does not do. As in the game, each zombie looks
 * through all the entities of the chunks that it is near, so a crowd costs more than its members would alone.
 */
final class Pushing {
    /** A push adds at most this speed, in blocks a tick. */
    private static final double STRENGTH = 0.05;

    /** Bodies whose middles are nearer than this do not push each other. */
    private static final double MIN_OFFSET_BLOCKS = 0.01;

    private Pushing() {}

    /** Pushes the zombie and each body that it overlaps away from each other. A player's own client pushes them. */
    static void pushNeighbours(ZombieEntity zombie) {
        Pos at = zombie.getPosition();
        BoundingBox box = zombie.getBoundingBox();
        // Zombies and players have the same width.
        Pos min = at.sub(box.width(), 0, box.width());
        Pos max = at.add(box.width(), 0, box.width());
        EntityTracker tracker = zombie.getInstance().getEntityTracker();
        for (int x = min.chunkX(); x <= max.chunkX(); x++) {
            for (int z = min.chunkZ(); z <= max.chunkZ(); z++) {
                for (Entity other : tracker.chunkEntities(x, z, EntityTracker.Target.ENTITIES)) {
                    pushIfOverlapping(zombie, at, box, other);
                }
            }
        }
    }

    private static void pushIfOverlapping(ZombieEntity zombie, Pos at, BoundingBox box, Entity other) {
        Pos otherAt = other.getPosition();
        double dx = otherAt.x() - at.x();
        double dz = otherAt.z() - at.z();
        double offset = Math.max(Math.abs(dx), Math.abs(dz));
        boolean overlaps = offset < box.width() && Math.abs(otherAt.y() - at.y()) < box.height();
        if (!overlaps || offset < MIN_OFFSET_BLOCKS || !(other instanceof LivingEntity)) {
            return;
        }
        double factor = STRENGTH / Math.sqrt(offset);
        zombie.push(-dx * factor, -dz * factor);
        if (other instanceof ZombieEntity neighbour) {
            neighbour.push(dx * factor, dz * factor);
        }
    }
}
