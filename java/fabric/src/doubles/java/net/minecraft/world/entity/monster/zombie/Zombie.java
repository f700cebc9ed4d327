package net.minecraft.world.entity.monster.zombie;

import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.Level;

public class Zombie extends Mob {
    public Zombie(EntityType<?> type, Level level) {
        super(type, level);
    }
}
