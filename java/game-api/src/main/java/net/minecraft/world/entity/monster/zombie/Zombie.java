package net.minecraft.world.entity.monster.zombie;

import hordeflow.signature.Source;
import net.minecraft.world.entity.Mob;

@Source(Source.GAME)
public class Zombie extends Mob {}
