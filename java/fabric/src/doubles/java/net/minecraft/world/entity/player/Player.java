package net.minecraft.world.entity.player;

import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.players.NameAndId;
import net.minecraft.world.Difficulty;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.Level;

/** Stands where it is put. */
public abstract class Player extends LivingEntity {
    public boolean creative;

    protected Player(EntityType<?> type, Level level) {
        super(type, level);
        height = 1.8f;
    }

    @Override
    public boolean hurtServer(ServerLevel level, DamageSource source, float damage) {
        boolean harder = source.scalesWithDifficulty() && level.getDifficulty() == Difficulty.HARD;
        return !creative && !spectator && super.hurtServer(level, source, harder ? damage * 1.5f : damage);
    }

    public boolean isCreative() {
        return creative;
    }

    public NameAndId nameAndId() {
        return new NameAndId();
    }

    @Override
    public boolean canBeSeenAsEnemy() {
        return !creative && super.canBeSeenAsEnemy();
    }
}
