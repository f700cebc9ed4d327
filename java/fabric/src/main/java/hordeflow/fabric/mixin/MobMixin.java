package hordeflow.fabric.mixin;

import hordeflow.fabric.host.GameZombie;
import hordeflow.fabric.host.HookedMob;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.GoalSelector;
import org.jspecify.annotations.Nullable;
import org.spongepowered.asm.mixin.Final;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.Unique;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/**
 * Keeps hunters from despawning, and gives each mob its {@link GameZombie}. No Fabric event prevents despawning, the
 * game's own flag for that is saved permanently, and a mob's goal lists are protected fields.
 */
@Mixin(Mob.class)
@SuppressWarnings("NullAway.Init") // The game sets the shadowed fields.
abstract class MobMixin implements HookedMob {
    @Shadow
    @Final
    protected GoalSelector goalSelector;

    @Shadow
    @Final
    protected GoalSelector targetSelector;

    @Unique
    private @Nullable GameZombie hordeflow$zombie;

    @Unique
    private @Nullable EntitySpawnReason hordeflow$spawnReason;

    @Inject(method = "checkDespawn()V", at = @At("HEAD"), cancellable = true)
    private void hordeflow$onCheckDespawn(CallbackInfo call) {
        if (hordeflow$zombie != null && hordeflow$zombie.isKeptFromDespawning()) {
            call.cancel();
        }
    }

    @Override
    public GameZombie hordeflow$zombie() {
        if (hordeflow$zombie == null) {
            hordeflow$zombie = new GameZombie((Mob) (Object) this, goalSelector, targetSelector);
        }
        return hordeflow$zombie;
    }

    @Override
    public boolean hordeflow$skipsTick() {
        return hordeflow$zombie != null && hordeflow$zombie.skipsTick();
    }

    @Override
    public void hordeflow$setSpawnReason(EntitySpawnReason reason) {
        hordeflow$spawnReason = reason;
    }

    @Override
    public @Nullable EntitySpawnReason hordeflow$takeSpawnReason() {
        EntitySpawnReason reason = hordeflow$spawnReason;
        hordeflow$spawnReason = null;
        return reason;
    }
}
