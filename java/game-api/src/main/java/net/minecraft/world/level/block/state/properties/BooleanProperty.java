package net.minecraft.world.level.block.state.properties;

import hordeflow.signature.Source;

@Source(Source.GAME)
public final class BooleanProperty extends Property<Boolean> {}
