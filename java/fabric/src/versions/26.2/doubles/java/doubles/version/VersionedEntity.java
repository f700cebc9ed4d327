package doubles.version;

import net.minecraft.world.InteractionHand;

/** The members of an entity that only Minecraft 26.2 has, and the names by which the other doubles reach them. */
public abstract class VersionedEntity {
    public int swings;
    public int invulnerableTime;
    public boolean hurtMarked;

    public void swing(InteractionHand hand) {
        swings++;
    }

    public int hurtCooldown() {
        return invulnerableTime;
    }

    public void setHurtCooldown(int ticks) {
        invulnerableTime = ticks;
    }

    public boolean isVelocityDue() {
        return hurtMarked;
    }

    public void setVelocityDue(boolean due) {
        hurtMarked = due;
    }

    public boolean invulnerable;

    public void setInvulnerable(boolean invulnerable) {
        this.invulnerable = invulnerable;
    }
}
