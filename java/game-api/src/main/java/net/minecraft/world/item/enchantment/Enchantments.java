package net.minecraft.world.item.enchantment;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.resources.ResourceKey;

@Source(Source.GAME)
public class Enchantments {

    @Seen(line = 109)
    public static final ResourceKey<Enchantment> SILK_TOUCH = null;
}
