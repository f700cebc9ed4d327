package net.minecraft.world.item;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Holder;
import net.minecraft.core.TypedInstance;
import net.minecraft.core.component.DataComponentHolder;
import net.minecraft.world.item.enchantment.Enchantment;
import net.minecraft.world.level.ItemLike;

@Source(Source.GAME)
public final class ItemStack implements DataComponentHolder, ItemInstance, TypedInstance<Item> {

    @Seen(line = 243)
    public ItemStack(ItemLike item) {}

    @Seen(line = 995)
    public native void enchant(Holder<Enchantment> enchantment, int level);
}
