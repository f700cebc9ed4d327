package hordeflow.fabric.mixin;

import hordeflow.fabric.Hooks;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.monster.zombie.Zombie;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.ModifyArg;

/** Reports which zombie called a reinforcement, which no Fabric event does. */
@Mixin(Zombie.class)
abstract class ZombieMixin {
    @ModifyArg(
            method = "hurtServer(Lnet/minecraft/server/level/ServerLevel;"
                    + "Lnet/minecraft/world/damagesource/DamageSource;F)Z",
            at =
                    @At(
                            value = "INVOKE",
                            target = "Lnet/minecraft/server/level/ServerLevel;"
                                    + "addFreshEntityWithPassengers(Lnet/minecraft/world/entity/Entity;)V"))
    private Entity hordeflow$onReinforcement(Entity reinforcement) {
        Hooks.reinforcementCalled((Zombie) (Object) this, reinforcement);
        return reinforcement;
    }
}
