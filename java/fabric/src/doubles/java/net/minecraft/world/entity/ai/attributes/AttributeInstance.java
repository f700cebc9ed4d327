package net.minecraft.world.entity.ai.attributes;

import java.util.HashMap;
import java.util.Map;
import net.minecraft.resources.Identifier;

public class AttributeInstance {
    public final Map<Identifier, Double> saved = new HashMap<>();

    public void addOrReplacePermanentModifier(AttributeModifier modifier) {
        saved.put(modifier.id(), modifier.amount());
    }
}
