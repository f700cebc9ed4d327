package net.minecraft.world.entity.monster.zombie;

import hordeflow.signature.Source;

@Source(Source.GAME)
public class ZombifiedPiglin extends Zombie {}
