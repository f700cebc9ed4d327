package hordeflow.fabric.mixin;

import hordeflow.fabric.PhysicsHooks;
import hordeflow.runtime.TickRule;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.material.Fluid;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.Shadow;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;

/**
 * Detects the block changes that a fluid or a lost support causes, which no Fabric event does. These hooks have a mixin
 * of their own, because Mixin drops a whole mixin if one of its shadowed methods is missing.
 */
@Mixin(ServerLevel.class)
abstract class ServerLevelPhysicsMixin {
    @Shadow
    protected abstract void tickFluid(BlockPos at, Fluid fluid);

    @Shadow
    protected abstract void tickBlock(BlockPos at, Block block);

    @Inject(
            method = "tickFluid(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/material/Fluid;)V",
            at = @At("HEAD"),
            cancellable = true)
    private void hordeflow$onTickFluid(BlockPos at, Fluid fluid, CallbackInfo call) {
        ServerLevel level = (ServerLevel) (Object) this;
        TickRule rule = PhysicsHooks.fluidTick(level, at, fluid);
        if (rule != TickRule.RUN) {
            call.cancel();
        }
        if (rule == TickRule.RUN_AS_PHYSICS) {
            PhysicsHooks.runAsPhysics(level, () -> tickFluid(at, fluid));
        }
    }

    @Inject(
            method = "tickBlock(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/Block;)V",
            at = @At("HEAD"),
            cancellable = true)
    private void hordeflow$onTickBlock(BlockPos at, Block block, CallbackInfo call) {
        ServerLevel level = (ServerLevel) (Object) this;
        TickRule rule = PhysicsHooks.blockTick(level, at, block);
        if (rule != TickRule.RUN) {
            call.cancel();
        }
        if (rule == TickRule.RUN_AS_PHYSICS) {
            PhysicsHooks.runAsPhysics(level, () -> tickBlock(at, block));
        }
    }
}
