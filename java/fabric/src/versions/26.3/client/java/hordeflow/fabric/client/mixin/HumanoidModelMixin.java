package hordeflow.fabric.client.mixin;

import hordeflow.fabric.client.ClingPose;
import net.minecraft.client.model.HumanoidModel;
import net.minecraft.client.renderer.entity.state.HumanoidRenderState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/**
 * Applies the cling pose, since no Fabric event poses a model. A zombie's model does not override the target method,
 * and sets its arms in the middle of it.
 */
@Mixin(HumanoidModel.class)
abstract class HumanoidModelMixin {
    @Inject(method = "setupAnim(Lnet/minecraft/client/renderer/entity/state/HumanoidRenderState;)V", at = @At("TAIL"))
    private void hordeflow$onSetupAnim(HumanoidRenderState state, CallbackInfo call) {
        ClingPose.apply((HumanoidModel<?>) (Object) this, state);
    }
}
