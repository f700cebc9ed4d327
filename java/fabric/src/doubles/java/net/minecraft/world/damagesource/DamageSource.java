package net.minecraft.world.damagesource;

import net.minecraft.core.Holder;
import net.minecraft.world.entity.Entity;

public class DamageSource {
    public final Entity attacker;

    private final Holder<DamageType> type;

    public DamageSource(Holder<DamageType> type, Entity attacker) {
        this.type = type;
        this.attacker = attacker;
    }

    public Holder<DamageType> typeHolder() {
        return type;
    }

    public boolean scalesWithDifficulty() {
        return attacker != null;
    }
}
