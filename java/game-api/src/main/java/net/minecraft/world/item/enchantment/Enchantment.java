package net.minecraft.world.item.enchantment;

import hordeflow.signature.Source;

@Source(Source.GAME)
public final class Enchantment {}
