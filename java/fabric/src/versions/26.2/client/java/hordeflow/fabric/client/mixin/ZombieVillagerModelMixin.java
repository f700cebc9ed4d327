package hordeflow.fabric.client.mixin;

import hordeflow.fabric.client.ClingPose;
import net.minecraft.client.model.HumanoidModel;
import net.minecraft.client.model.monster.zombie.ZombieVillagerModel;
import net.minecraft.client.renderer.entity.state.ZombieVillagerRenderState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Applies the cling pose to zombie villagers, whose model does not extend the zombie's. */
@Mixin(ZombieVillagerModel.class)
abstract class ZombieVillagerModelMixin {
    @Inject(
            method = "setupAnim(Lnet/minecraft/client/renderer/entity/state/ZombieVillagerRenderState;)V",
            at = @At("TAIL"))
    private void hordeflow$onSetupAnim(ZombieVillagerRenderState state, CallbackInfo call) {
        ClingPose.apply((HumanoidModel<?>) (Object) this, state);
    }
}
