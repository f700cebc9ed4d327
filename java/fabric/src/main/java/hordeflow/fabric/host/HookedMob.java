package hordeflow.fabric.host;

import net.minecraft.world.entity.EntitySpawnReason;
import org.jspecify.annotations.Nullable;

/** The methods that our mixin adds to every mob. The game saves none of their data. */
public interface HookedMob {
    /** Returns the mob's wrapper. Only the first call creates it, so a mob that loads twice gets our goals once. */
    GameZombie hordeflow$zombie();

    /** Returns whether the mob is resting through the tick that the game is about to run for it. */
    boolean hordeflow$skipsTick();

    void hordeflow$setSpawnReason(EntitySpawnReason reason);

    /** Returns why the mob was created, and forgets it. Later calls return null. */
    @Nullable
    EntitySpawnReason hordeflow$takeSpawnReason();
}
