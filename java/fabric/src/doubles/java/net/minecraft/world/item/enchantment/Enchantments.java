package net.minecraft.world.item.enchantment;

import net.minecraft.resources.Identifier;
import net.minecraft.resources.ResourceKey;

public class Enchantments {
    public static final ResourceKey<Enchantment> SILK_TOUCH = new ResourceKey<>(Identifier.tryParse("silk_touch"));
}
