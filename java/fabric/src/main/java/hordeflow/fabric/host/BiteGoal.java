package hordeflow.fabric.host;

import hordeflow.fabric.HordeServer;
import hordeflow.fabric.version.GameVersion;
import net.minecraft.core.component.DataComponents;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.scores.PlayerTeam;
import org.jspecify.annotations.Nullable;

/**
 * Makes a mob bite during its own tick. The game sends velocities to players before mobs tick, so the knockback of an
 * earlier bite would miss a tick of friction and throw the player twice as far. This goal has no flags, so it blocks no
 * other goal.
 */
final class BiteGoal extends Goal {
    /** This is the same cooldown as the game's melee goal has. */
    private static final int COOLDOWN_TICKS = 20;

    /** A mob with no weapon reaches this far past its own box. The engine brings the mob at least this close. */
    private static final double UNARMED_REACH_BLOCKS = Math.sqrt(2.04) - 0.6;

    private final Mob mob;
    private @Nullable LivingEntity prey;
    private int nextBiteAge;

    BiteGoal(Mob mob) {
        this.mob = mob;
    }

    /** Sets the prey to bite, for the mob's next tick only. */
    void aimAt(@Nullable LivingEntity prey) {
        this.prey = prey;
    }

    @Override
    public boolean canUse() {
        return prey != null;
    }

    @Override
    public boolean requiresUpdateEveryTick() {
        return true;
    }

    @Override
    public void tick() {
        LivingEntity victim = prey;
        prey = null;
        if (victim != null && mob.tickCount >= nextBiteAge) {
            HordeServer.runSafely(() -> tryBite(victim));
        }
    }

    private void tryBite(LivingEntity victim) {
        if (victim.isAlive() && reaches(victim) && !isTeamMate(victim) && mob.hasLineOfSight(victim)) {
            nextBiteAge = mob.tickCount + COOLDOWN_TICKS;
            GameVersion.swing(mob);
            mob.doHurtTarget((ServerLevel) mob.level(), victim);
        }
    }

    /** The engine's orders arrive late, so the victim may have joined the mob's team in the meantime. */
    private boolean isTeamMate(LivingEntity victim) {
        PlayerTeam team = mob.getTeam();
        return team != null && team.equals(victim.getTeam());
    }

    /**
     * Returns whether the mob can hit the victim. A weapon with its own range, such as a spear, may also have a minimum
     * range and would never hit from close by, so the unarmed reach counts too.
     */
    private boolean reaches(LivingEntity victim) {
        if (mob.isWithinMeleeAttackRange(victim)) {
            return true;
        }
        boolean weaponHasOwnRange = mob.getActiveItem().has(DataComponents.ATTACK_RANGE);
        return weaponHasOwnRange && box(mob, UNARMED_REACH_BLOCKS).intersects(box(victim, 0));
    }

    private static AABB box(LivingEntity body, double margin) {
        return GameActor.box(body.getX(), body.getY(), body.getZ(), body.getBbWidth() + 2 * margin, body.getBbHeight());
    }
}
