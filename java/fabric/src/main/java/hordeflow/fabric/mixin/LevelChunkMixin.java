package hordeflow.fabric.mixin;

import hordeflow.fabric.Hooks;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** No event reports every block change. */
@Mixin(LevelChunk.class)
abstract class LevelChunkMixin {
    @Inject(
            method = "setBlockState(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;I)"
                    + "Lnet/minecraft/world/level/block/state/BlockState;",
            at = @At("HEAD"))
    private void hordeflow$onSetBlockState(
            BlockPos at, BlockState state, int flags, CallbackInfoReturnable<BlockState> call) {
        // At the head the old state is still there, and no other mod's early return can hide a change.
        Hooks.blockChanged((LevelChunk) (Object) this, at);
    }
}
