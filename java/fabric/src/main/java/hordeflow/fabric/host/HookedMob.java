package hordeflow.fabric.host;

import net.minecraft.world.entity.EntitySpawnReason;
import org.jspecify.annotations.Nullable;

/** What our mixin adds to every mob. None of it is saved. */
public interface HookedMob {
    /** Made on the first call, so a mob that loads twice gets our goals once. */
    GameZombie hordeflow$zombie();

    void hordeflow$setSpawnReason(EntitySpawnReason reason);

    /** Why it was made, on the first call; then null. */
    @Nullable
    EntitySpawnReason hordeflow$takeSpawnReason();
}
