package net.minecraft.world.level.block.state;

import java.util.Map;
import net.minecraft.world.level.block.state.properties.Property;

public abstract class StateHolder<O, S> {
    private final Map<Object, Object> properties;

    protected StateHolder(Map<Object, Object> properties) {
        this.properties = properties;
    }

    @SuppressWarnings("unchecked")
    public <T extends Comparable<T>> T getValueOrElse(Property<T> property, T fallback) {
        return (T) properties.getOrDefault(property, fallback);
    }
}
