package hordeflow.fabric.mixin;

import hordeflow.fabric.Hooks;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/**
 * Skips the ticks of resting zombies, which no Fabric event can. The game checks for despawning, tracks entities for
 * clients and deals damage outside this method, so all of that goes on.
 */
@Mixin(ServerLevel.class)
abstract class ServerLevelRestMixin {
    @Inject(method = "tickNonPassenger(Lnet/minecraft/world/entity/Entity;)V", at = @At("HEAD"), cancellable = true)
    private void hordeflow$onTickEntity(Entity entity, CallbackInfo call) {
        if (Hooks.skipsTick(entity)) {
            call.cancel();
        }
    }
}
