package net.minecraft.world.entity.monster.zombie;

import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.Difficulty;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.level.Level;

public class Zombie extends Mob {
    /** On Hard it calls a reinforcement whenever a mob or a player hurts it. The game leaves that to chance. */
    public boolean leader;

    public Zombie(EntityType<?> type, Level level) {
        super(type, level);
    }

    @Override
    public boolean hurtServer(ServerLevel level, DamageSource source, float damage) {
        if (!super.hurtServer(level, source, damage)) {
            return false;
        }
        if (leader && source.attacker != null && level.getDifficulty() == Difficulty.HARD) {
            Zombie reinforcement = EntityTypes.ZOMBIE.create(level, EntitySpawnReason.REINFORCEMENT);
            reinforcement.setPos(getX() + 10, getY(), getZ());
            level.addFreshEntityWithPassengers(reinforcement);
        }
        return true;
    }
}
