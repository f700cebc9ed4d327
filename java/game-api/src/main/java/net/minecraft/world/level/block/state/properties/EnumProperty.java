package net.minecraft.world.level.block.state.properties;

import hordeflow.signature.Source;
import net.minecraft.util.StringRepresentable;

@Source(Source.GAME)
public final class EnumProperty<T extends Enum<T> & StringRepresentable> extends Property<T> {}
