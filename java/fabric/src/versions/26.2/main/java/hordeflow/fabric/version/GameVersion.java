package hordeflow.fabric.version;

import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;

/** What Minecraft 26.2 names in its own way. Each version has this class, with the same methods. */
public final class GameVersion {
    private GameVersion() {}

    public static void swing(Mob mob) {
        mob.swing(InteractionHand.MAIN_HAND);
    }

    /** In ticks: 20 after a hit, and one less each tick. */
    public static int hurtCooldown(LivingEntity entity) {
        return entity.invulnerableTime;
    }

    /** Whether the server is about to send its velocity, to its own client too if it is a player. */
    public static boolean isVelocityDue(LivingEntity entity) {
        return entity.hurtMarked;
    }

    public static void setVelocityDue(LivingEntity entity, boolean due) {
        entity.hurtMarked = due;
    }

    /** The game saves this with the entity. */
    public static void makeInvulnerable(Entity entity) {
        entity.setInvulnerable(true);
    }
}
