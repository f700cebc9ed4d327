package net.minecraft.world.level.block.state.properties;

import hordeflow.signature.Source;

@Source(Source.GAME)
public abstract class Property<T extends Comparable<T>> {}
