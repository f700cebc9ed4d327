package net.minecraft.world.item;

import net.minecraft.core.TypedInstance;
import net.minecraft.core.component.DataComponentHolder;
import net.minecraft.core.component.DataComponentType;
import net.minecraft.core.component.DataComponents;

public final class ItemStack implements DataComponentHolder, TypedInstance<Item> {
    public Item item = Item.AIR;
    public boolean spear;

    @Override
    public boolean is(Item other) {
        return item.equals(other);
    }

    @Override
    public boolean has(DataComponentType<?> type) {
        return spear && type.equals(DataComponents.ATTACK_RANGE);
    }
}
