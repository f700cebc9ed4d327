package hordeflow.fabric.mixin;

import hordeflow.fabric.Hooks;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnRequest;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/**
 * Reports why a mob spawned. No Fabric event gives the reason, and a spawner with its own entity data never calls
 * {@code finalizeSpawn}.
 */
@Mixin(EntityType.class)
abstract class EntityTypeMixin {
    @Inject(
            method = "create(Lnet/minecraft/world/level/Level;Lnet/minecraft/world/entity/EntitySpawnRequest;)"
                    + "Lnet/minecraft/world/entity/Entity;",
            at = @At("RETURN"))
    private void hordeflow$onCreate(Level level, EntitySpawnRequest request, CallbackInfoReturnable<Entity> call) {
        Hooks.created(call.getReturnValue(), request);
    }
}
