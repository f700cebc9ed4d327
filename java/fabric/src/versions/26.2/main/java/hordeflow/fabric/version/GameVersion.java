package hordeflow.fabric.version;

import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;

/** Wraps the members that Minecraft 26.2 names differently. Each version has a class with these methods. */
public final class GameVersion {
    private GameVersion() {}

    public static void swing(Mob mob) {
        mob.swing(InteractionHand.MAIN_HAND);
    }

    /** Returns the entity's damage cooldown in ticks. It is 20 after a hit, and falls by one in each tick. */
    public static int hurtCooldown(LivingEntity entity) {
        return entity.invulnerableTime;
    }

    /** Returns whether the server is about to send the entity's velocity. A player's own client receives it too. */
    public static boolean isVelocityDue(LivingEntity entity) {
        return entity.hurtMarked;
    }

    public static void setVelocityDue(LivingEntity entity, boolean due) {
        entity.hurtMarked = due;
    }

    /** Makes the entity invulnerable. The game saves that with the entity. */
    public static void makeInvulnerable(Entity entity) {
        entity.setInvulnerable(true);
    }
}
