package net.minecraft.world.damagesource;

import net.minecraft.core.Holder;
import net.minecraft.world.entity.LivingEntity;

public class DamageSources {
    public DamageSource mobAttack(LivingEntity mob) {
        return new DamageSource(new Holder.Reference<>(), mob);
    }

    public DamageSource drown() {
        return new DamageSource(new Holder.Reference<>(), null);
    }
}
