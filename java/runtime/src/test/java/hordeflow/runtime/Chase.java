package hordeflow.runtime;

import java.util.SplittableRandom;

/** A crowd of zombies that starts within 40 blocks and chases a player who runs in a circle. */
final class Chase {
    private static final double RADIUS_BLOCKS = 20;

    /** This is the speed of a sprint. */
    private static final double BLOCKS_PER_TICK = 0.28;

    private final TestServer server;

    Chase(TestServer server, int zombies) {
        this.server = server;
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < zombies; i++) {
            double angle = random.nextDouble(Math.TAU);
            double distance = 40 * Math.sqrt(random.nextDouble());
            server.spawn(distance * Math.cos(angle), distance * Math.sin(angle));
        }
    }

    /** Runs until nine in ten zombies are driven, and then for {@code ticks} more. */
    void warmUp(int ticks) {
        server.tickUntil("the chase", () -> server.session.costs().driven() >= 0.9 * server.zombies.size());
        for (int i = 0; i < ticks; i++) {
            tick();
        }
    }

    void tick() {
        double angle = server.world.time * BLOCKS_PER_TICK / RADIUS_BLOCKS;
        server.player.x = RADIUS_BLOCKS * Math.cos(angle);
        server.player.z = RADIUS_BLOCKS * Math.sin(angle);
        server.tick();
    }
}
