package net.minecraft.world.entity.ai.attributes;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Holder;

@Source(Source.GAME)
public class Attributes {
    @Seen(line = 17)
    public static final Holder<Attribute> ATTACK_DAMAGE = null;

    @Seen(line = 68)
    public static final Holder<Attribute> MAX_HEALTH = null;

    @Seen(line = 89)
    public static final Holder<Attribute> SCALE = null;
}
