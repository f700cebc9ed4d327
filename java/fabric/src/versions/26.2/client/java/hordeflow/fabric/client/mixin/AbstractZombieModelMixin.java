package hordeflow.fabric.client.mixin;

import hordeflow.fabric.client.ClingPose;
import net.minecraft.client.model.HumanoidModel;
import net.minecraft.client.model.monster.zombie.AbstractZombieModel;
import net.minecraft.client.renderer.entity.state.ZombieRenderState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/** Applies the cling pose, since no Fabric event poses a model. The target is the last class to set a zombie's arms. */
@Mixin(AbstractZombieModel.class)
abstract class AbstractZombieModelMixin {
    @Inject(method = "setupAnim(Lnet/minecraft/client/renderer/entity/state/ZombieRenderState;)V", at = @At("TAIL"))
    private void hordeflow$onSetupAnim(ZombieRenderState state, CallbackInfo call) {
        ClingPose.apply((HumanoidModel<?>) (Object) this, state);
    }
}
