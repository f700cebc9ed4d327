package net.minecraft.world.entity.item;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;

@Source(Source.GAME)
public class ItemEntity extends Entity {
    @Seen(line = 286)
    public final native boolean hurtServer(ServerLevel level, DamageSource source, float damage);
}
