package net.minecraft.world.item;

import net.minecraft.world.level.ItemLike;

public class Item implements ItemLike {
    public static final Item AIR = new Item("minecraft:air");
    public static final Item SHEARS = new Item("minecraft:shears");
    public static final Item ZOMBIE_HEAD = new Item("minecraft:zombie_head");

    public final String name;

    public Item(String name) {
        this.name = name;
    }
}
