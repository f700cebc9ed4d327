package net.minecraft.world.entity.ai.attributes;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Holder;

@Source(Source.GAME)
public class Attributes {
    @Seen(line = 89)
    public static final Holder<Attribute> SCALE = null;
}
