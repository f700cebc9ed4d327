package net.minecraft.world.entity.ai.attributes;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class AttributeInstance {
    @Seen(line = 95)
    public native void addOrReplacePermanentModifier(AttributeModifier modifier);
}
