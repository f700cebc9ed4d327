package hordeflow.fabric.mixin;

import hordeflow.fabric.PhysicsHooks;
import hordeflow.runtime.TickRule;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.item.FallingBlockEntity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/**
 * Tracks the blocks that the horde sets falling. No Fabric event says why a block fell, and a block that cannot land
 * becomes an item without asking for its drops.
 */
@Mixin(FallingBlockEntity.class)
abstract class FallingBlockEntityMixin {
    @Shadow
    public abstract void tick();

    @Inject(
            method = "fall(Lnet/minecraft/world/level/Level;Lnet/minecraft/core/BlockPos;"
                    + "Lnet/minecraft/world/level/block/state/BlockState;)"
                    + "Lnet/minecraft/world/entity/item/FallingBlockEntity;",
            at = @At("RETURN"))
    private static void hordeflow$onFall(
            Level level, BlockPos from, BlockState state, CallbackInfoReturnable<FallingBlockEntity> call) {
        PhysicsHooks.beganToFall(call.getReturnValue(), level);
    }

    @Inject(method = "tick()V", at = @At("HEAD"), cancellable = true)
    private void hordeflow$onTick(CallbackInfo call) {
        FallingBlockEntity block = (FallingBlockEntity) (Object) this;
        TickRule rule = PhysicsHooks.fallingBlockTick(block);
        if (rule != TickRule.RUN) {
            call.cancel();
        }
        if (rule == TickRule.RUN_AS_PHYSICS) {
            PhysicsHooks.runAsPhysics(block.level(), () -> tick());
        }
    }
}
