package doubles.version;

import net.minecraft.world.InteractionHand;

/** The members of an entity that only Minecraft 26.3 has, and the names by which the other doubles reach them. */
public abstract class VersionedEntity {
    public int swings;
    public int damageCooldownTime;
    public boolean syncVelocity;

    public void swingForAttack(InteractionHand hand) {
        swings++;
    }

    public int hurtCooldown() {
        return damageCooldownTime;
    }

    public void setHurtCooldown(int ticks) {
        damageCooldownTime = ticks;
    }

    public boolean isVelocityDue() {
        return syncVelocity;
    }

    public void setVelocityDue(boolean due) {
        syncVelocity = due;
    }

    public boolean invulnerable;

    public void setPermanentlyInvulnerable(boolean invulnerable) {
        this.invulnerable = invulnerable;
    }
}
