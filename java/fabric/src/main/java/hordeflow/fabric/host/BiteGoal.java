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
 * Bites in the mob's own tick. The game sends velocities to players before mobs tick, so the knockback of a bite made
 * earlier would miss a tick of friction and throw twice as far. It has no flags, and so holds no other goal.
 */
final class BiteGoal extends Goal {
    /** The cooldown of the game's melee goal, in ticks. */
    private static final int PERIOD = 20;

    /** How far past its own box a mob with no weapon reaches. The engine brings it this near, and nearer. */
    private static final double BARE_REACH = Math.sqrt(2.04) - 0.6;

    private final Mob mob;
    private @Nullable LivingEntity prey;
    private int nextBite;

    BiteGoal(Mob mob) {
        this.mob = mob;
    }

    /** For the mob's next tick only. */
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
        if (victim != null && mob.tickCount >= nextBite) {
            HordeServer.guard(() -> tryBite(victim));
        }
    }

    private void tryBite(LivingEntity victim) {
        if (victim.isAlive() && reaches(victim) && !isTeamMate(victim) && mob.hasLineOfSight(victim)) {
            nextBite = mob.tickCount + PERIOD;
            GameVersion.swing(mob);
            mob.doHurtTarget((ServerLevel) mob.level(), victim);
        }
    }

    /** The engine's orders come late, so the victim may have joined the mob's team since. */
    private boolean isTeamMate(LivingEntity victim) {
        PlayerTeam team = mob.getTeam();
        return team != null && team.equals(victim.getTeam());
    }

    /** A weapon with a range of its own, such as a spear, may have a least one too, and would never hit from close by. */
    private boolean reaches(LivingEntity victim) {
        return mob.isWithinMeleeAttackRange(victim)
                || (mob.getActiveItem().has(DataComponents.ATTACK_RANGE)
                        && box(mob, BARE_REACH).intersects(box(victim, 0)));
    }

    private static AABB box(LivingEntity body, double margin) {
        return GameActor.box(body.getX(), body.getY(), body.getZ(), body.getBbWidth() + 2 * margin, body.getBbHeight());
    }
}
