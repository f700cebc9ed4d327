package net.minecraft.world.damagesource;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.world.entity.LivingEntity;

@Source(Source.GAME)
public class DamageSources {
    @Seen(line = 119)
    public native DamageSource drown();

    @Seen(line = 195)
    public native DamageSource mobAttack(LivingEntity mob);
}
