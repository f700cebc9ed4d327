package net.minecraft.world.entity.monster.zombie;

import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;

public class ZombifiedPiglin extends Zombie {
    public ZombifiedPiglin(EntityType<?> type, Level level) {
        super(type, level);
    }
}
