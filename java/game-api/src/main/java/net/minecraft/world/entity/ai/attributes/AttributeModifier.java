package net.minecraft.world.entity.ai.attributes;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.resources.Identifier;
import net.minecraft.util.StringRepresentable;

@Source(Source.GAME)
public final class AttributeModifier {
    @Seen(line = 14)
    public AttributeModifier(Identifier id, double amount, AttributeModifier.Operation operation) {}

    public enum Operation implements StringRepresentable {
        @Seen(line = 40)
        ADD_MULTIPLIED_BASE;
    }
}
