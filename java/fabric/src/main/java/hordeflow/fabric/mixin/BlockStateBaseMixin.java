package hordeflow.fabric.mixin;

import hordeflow.fabric.Hooks;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.storage.loot.LootParams;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.Inject;
import org.spongepowered.asm.mixin.injection.callback.CallbackInfoReturnable;

/**
 * Lets the ledger withhold a block's drops. Mining, explosions and the loss of a support all ask this method what a
 * block drops, and no Fabric event covers all three.
 */
@Mixin(BlockBehaviour.BlockStateBase.class)
abstract class BlockStateBaseMixin {
    @Inject(
            method = "getDrops(Lnet/minecraft/world/level/storage/loot/LootParams$Builder;)Ljava/util/List;",
            at = @At("HEAD"),
            cancellable = true)
    private void hordeflow$onGetDrops(LootParams.Builder loot, CallbackInfoReturnable<List<ItemStack>> call) {
        if (Hooks.withholdsDrops((BlockBehaviour.BlockStateBase) (Object) this, loot)) {
            // The list must be mutable, because other mods add to it.
            call.setReturnValue(new ArrayList<>());
        }
    }
}
