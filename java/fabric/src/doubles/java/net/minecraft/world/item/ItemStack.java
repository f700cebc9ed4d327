package net.minecraft.world.item;

import net.minecraft.core.Holder;
import net.minecraft.core.TypedInstance;
import net.minecraft.core.component.DataComponentHolder;
import net.minecraft.core.component.DataComponentType;
import net.minecraft.core.component.DataComponents;
import net.minecraft.world.item.enchantment.Enchantment;
import net.minecraft.world.level.ItemLike;
import net.minecraft.world.level.block.Block;

public final class ItemStack implements DataComponentHolder, ItemInstance, TypedInstance<Item> {
    public Item item = Item.AIR;
    public boolean spear;
    /** The only enchantment that the doubles have. */
    public boolean silkTouch;
    /** The block that it holds, if any. */
    public Block block;

    public ItemStack() {}

    public ItemStack(ItemLike item) {
        this.item = (Item) item;
    }

    public static ItemStack of(Block block) {
        ItemStack stack = new ItemStack();
        stack.block = block;
        return stack;
    }

    public void enchant(Holder<Enchantment> enchantment, int level) {
        silkTouch = level > 0;
    }

    @Override
    public boolean is(Item other) {
        return item.equals(other);
    }

    @Override
    public boolean has(DataComponentType<?> type) {
        return spear && type.equals(DataComponents.ATTACK_RANGE);
    }
}
