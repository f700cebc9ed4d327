package hordeflow.fabric.version;

import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;

/** Wraps the members that Minecraft 26.3 names differently. Each version has a class with these methods. */
public final class GameVersion {
    private GameVersion() {}

    public static void swing(Mob mob) {
        mob.swingForAttack(InteractionHand.MAIN_HAND);
    }

    /** Returns the entity's damage cooldown in ticks. It is 20 after a hit, and falls by one in each tick. */
    public static int hurtCooldown(LivingEntity entity) {
        return entity.damageCooldownTime;
    }

    /** Returns whether the server is about to send the entity's velocity. A player's own client receives it too. */
    public static boolean isVelocityDue(LivingEntity entity) {
        return entity.syncVelocity;
    }

    public static void setVelocityDue(LivingEntity entity, boolean due) {
        entity.syncVelocity = due;
    }

    /** Makes the entity invulnerable. The game saves that with the entity. */
    public static void makeInvulnerable(Entity entity) {
        entity.setPermanentlyInvulnerable(true);
    }
}
