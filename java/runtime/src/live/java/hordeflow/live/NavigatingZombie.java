package hordeflow.live;

import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.pathfinding.Navigator;

/** The benchmark's baseline, which is a zombie with its own Minestom navigator at the default settings. */
final class NavigatingZombie extends ZombieEntity {
    /** Minestom's melee goal searches four times as often, and for all zombies in the same tick. */
    private static final int SEARCH_INTERVAL_TICKS = 20;

    /** This is how fast a driven zombie walks on level ground. */
    private static final double BLOCKS_PER_TICK = 0.1165;

    private final Navigator navigator = new Navigator(this);
    private final LivePlayer prey;

    NavigatingZombie(LivePlayer prey) {
        this.prey = prey;
        getAttribute(Attribute.MOVEMENT_SPEED).setBaseValue(BLOCKS_PER_TICK);
    }

    @Override
    public void update(long time) {
        if ((getAliveTicks() + getEntityId()) % SEARCH_INTERVAL_TICKS == 0) {
            navigator.setPathTo(prey.entity.getPosition());
        }
        navigator.tick();
        biting = prey;
        super.update(time);
    }
}
