package net.minecraft.world.level.block;

import hordeflow.signature.Source;

@Source(Source.GAME)
public abstract class FallingBlock extends Block {}
