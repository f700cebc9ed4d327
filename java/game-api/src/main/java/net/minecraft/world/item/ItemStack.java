package net.minecraft.world.item;

import hordeflow.signature.Source;
import net.minecraft.core.TypedInstance;

@Source(Source.GAME)
public final class ItemStack implements TypedInstance<Item> {}
