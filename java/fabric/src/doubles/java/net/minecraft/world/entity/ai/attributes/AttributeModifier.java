package net.minecraft.world.entity.ai.attributes;

import net.minecraft.resources.Identifier;
import net.minecraft.util.StringRepresentable;

public record AttributeModifier(Identifier id, double amount, Operation operation) {
    public enum Operation implements StringRepresentable {
        ADD_MULTIPLIED_BASE
    }
}
