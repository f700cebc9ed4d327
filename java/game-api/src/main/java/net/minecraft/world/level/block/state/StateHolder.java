package net.minecraft.world.level.block.state;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.world.level.block.state.properties.Property;

@Source(Source.GAME)
public abstract class StateHolder<O, S> {
    @Seen(line = 100)
    public native <T extends Comparable<T>> T getValueOrElse(Property<T> property, T defaultValue);
}
