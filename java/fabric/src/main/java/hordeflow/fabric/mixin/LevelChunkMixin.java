package hordeflow.fabric.mixin;

import hordeflow.fabric.Hooks;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/** Reports every block change, which no Fabric event does. */
@Mixin(LevelChunk.class)
abstract class LevelChunkMixin {
    private static final String SET_BLOCK_STATE =
            "setBlockState(Lnet/minecraft/core/BlockPos;Lnet/minecraft/world/level/block/state/BlockState;I)"
                    + "Lnet/minecraft/world/level/block/state/BlockState;";

    @Inject(method = SET_BLOCK_STATE, at = @At("HEAD"))
    private void hordeflow$onSetBlockState(
            BlockPos at, BlockState state, int flags, CallbackInfoReturnable<BlockState> call) {
        // At the head the old state is still there, and no other mod's early return can hide a change.
        Hooks.blockChanging((LevelChunk) (Object) this, at, state);
    }

    @Inject(method = SET_BLOCK_STATE, at = @At("RETURN"))
    private void hordeflow$onBlockStateSet(
            BlockPos at, BlockState state, int flags, CallbackInfoReturnable<BlockState> call) {
        // A change on another thread is reported again here. After the first report, the server thread might read the
        // block before it had changed.
        Hooks.blockChanged((LevelChunk) (Object) this, at);
    }
}
