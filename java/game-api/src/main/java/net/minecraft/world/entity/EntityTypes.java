package net.minecraft.world.entity;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.entity.npc.villager.Villager;

@Source(Source.GAME)
public class EntityTypes {
    @Seen(line = 576)
    public static final EntityType<ItemEntity> ITEM = null;

    @Seen(line = 1031)
    public static final EntityType<Villager> VILLAGER = null;

    @Seen(line = 1116)
    public static final EntityType<Zombie> ZOMBIE = null;
}
