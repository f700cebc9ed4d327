package net.minecraft.world.entity;

import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.entity.monster.zombie.ZombieVillager;
import net.minecraft.world.entity.monster.zombie.ZombifiedPiglin;
import net.minecraft.world.entity.npc.villager.Villager;

public class EntityTypes {
    public static final EntityType<Zombie> ZOMBIE = new EntityType<>("minecraft:zombie", Zombie::new);
    public static final EntityType<Zombie> HUSK = new EntityType<>("minecraft:husk", Zombie::new);
    public static final EntityType<Zombie> DROWNED = new EntityType<>("minecraft:drowned", Zombie::new);
    public static final EntityType<ZombieVillager> ZOMBIE_VILLAGER =
            new EntityType<>("minecraft:zombie_villager", ZombieVillager::new);
    public static final EntityType<ZombifiedPiglin> ZOMBIFIED_PIGLIN =
            new EntityType<>("minecraft:zombified_piglin", ZombifiedPiglin::new);
    public static final EntityType<ItemEntity> ITEM = new EntityType<>("minecraft:item", null);
    public static final EntityType<Villager> VILLAGER = new EntityType<>("minecraft:villager", Villager::new);
    public static final EntityType<ServerPlayer> PLAYER = new EntityType<>("minecraft:player", ServerPlayer::new);
}
