package net.minecraft.world.damagesource;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Holder;
import net.minecraft.world.entity.Entity;

@Source(Source.GAME)
public class DamageSource {
    @Seen(line = 51)
    public DamageSource(Holder<DamageType> type, Entity causingEntity) {}

    @Seen(line = 92)
    public native boolean scalesWithDifficulty();

    @Seen(line = 128)
    public native Holder<DamageType> typeHolder();
}
