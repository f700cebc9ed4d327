package net.minecraft.world.item;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface ItemInstance {}
