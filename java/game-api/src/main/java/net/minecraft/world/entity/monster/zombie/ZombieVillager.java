package net.minecraft.world.entity.monster.zombie;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class ZombieVillager extends Zombie {
    @Seen(line = 192)
    public native boolean isConverting();
}
