package net.minecraft.world.entity.npc.villager;

import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.Level;

public class Villager extends Mob {
    public Villager(EntityType<?> type, Level level) {
        super(type, level);
    }
}
