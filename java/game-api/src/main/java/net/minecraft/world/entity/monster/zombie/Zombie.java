package net.minecraft.world.entity.monster.zombie;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Mob;

@Source(Source.GAME)
public class Zombie extends Mob {

    @Seen(line = 284)
    public native boolean hurtServer(ServerLevel level, DamageSource source, float damage);
}
