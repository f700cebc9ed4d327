package net.minecraft.world.entity.monster.zombie;

import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;

public class ZombieVillager extends Zombie {
    public boolean curing;

    public ZombieVillager(EntityType<?> type, Level level) {
        super(type, level);
    }

    public boolean isConverting() {
        return curing;
    }
}
