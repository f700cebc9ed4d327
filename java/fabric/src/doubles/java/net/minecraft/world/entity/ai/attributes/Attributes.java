package net.minecraft.world.entity.ai.attributes;

import net.minecraft.core.Holder;

public class Attributes {
    public static final Holder<Attribute> SCALE = new Holder.Reference<>();
    public static final Holder<Attribute> MAX_HEALTH = new Holder.Reference<>();
    public static final Holder<Attribute> ATTACK_DAMAGE = new Holder.Reference<>();
}
