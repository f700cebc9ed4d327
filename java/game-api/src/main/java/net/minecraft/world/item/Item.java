package net.minecraft.world.item;

import hordeflow.signature.Source;
import net.minecraft.world.level.ItemLike;

@Source(Source.GAME)
public class Item implements ItemLike {}
