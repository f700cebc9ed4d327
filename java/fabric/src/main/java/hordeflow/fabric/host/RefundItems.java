package hordeflow.fabric.host;

import hordeflow.fabric.version.GameVersion;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;

/** Drops the items for a block that cannot be put back. */
final class RefundItems {
    private RefundItems() {}

    static void drop(ServerLevel level, BlockPos at, BlockState state) {
        // Shears also give vines, leaves and grass. A block's drops do not depend on the tool being the right kind.
        ItemStack tool = new ItemStack(GameItems.SHEARS);
        level.registryAccess().get(Enchantments.SILK_TOUCH).ifPresent(silkTouch -> tool.enchant(silkTouch, 1));
        // Snow and chorus flowers drop only if an entity breaks them. This one never enters the level.
        Entity breaker = itemAt(level, at, tool);
        for (ItemStack stack : Block.getDrops(state, level, at, null, breaker, tool)) {
            ItemEntity item = itemAt(level, at, stack);
            item.setUnlimitedLifetime();
            GameVersion.makeInvulnerable(item);
            level.addFreshEntity(item);
        }
    }

    private static ItemEntity itemAt(ServerLevel level, BlockPos at, ItemStack stack) {
        return new ItemEntity(level, at.getX() + 0.5, at.getY() + 0.5, at.getZ() + 0.5, stack);
    }
}
