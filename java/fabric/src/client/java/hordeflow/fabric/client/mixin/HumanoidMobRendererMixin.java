package hordeflow.fabric.client.mixin;

import hordeflow.fabric.client.ClingPose;
import net.minecraft.client.renderer.entity.HumanoidMobRenderer;
import net.minecraft.client.renderer.entity.state.HumanoidRenderState;
import net.minecraft.world.entity.Mob;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/**
 * Copies the cling flag into the render state, which no Fabric event fills. The target is the nearest renderer that
 * zombies and zombie villagers share.
 */
@Mixin(HumanoidMobRenderer.class)
abstract class HumanoidMobRendererMixin {
    @Inject(
            method = "extractRenderState(Lnet/minecraft/world/entity/Mob;"
                    + "Lnet/minecraft/client/renderer/entity/state/HumanoidRenderState;F)V",
            at = @At("TAIL"))
    private void hordeflow$onExtract(Mob mob, HumanoidRenderState state, float partialTick, CallbackInfo call) {
        ClingPose.extract(mob, state);
    }
}
