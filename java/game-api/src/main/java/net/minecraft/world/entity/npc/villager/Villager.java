package net.minecraft.world.entity.npc.villager;

import hordeflow.signature.Source;
import net.minecraft.world.entity.Mob;

@Source(Source.GAME)
public class Villager extends Mob {}
