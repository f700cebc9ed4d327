package hordeflow.fabric.host;

import hordeflow.fabric.version.GameVersion;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.wire.PreyKind;
import java.util.UUID;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.player.Player;

/** Wraps a player, or a creature in the tag {@code hordeflow:prey}. */
public final class GamePrey extends GameActor implements HostPrey {
    /** While more than this much of its damage cooldown is left, an entity ignores smaller hits. */
    private static final int IMMUNE_ABOVE_COOLDOWN_TICKS = 10;

    public GamePrey(LivingEntity entity) {
        super(entity);
    }

    @Override
    public boolean available() {
        return entity.isAlive() && !entity.isSpectator();
    }

    /** Returns whether this is a player who has left the server, and who could be buried when they come back. */
    public boolean hasLoggedOut() {
        // This tests the health, because `isAlive` is false for every entity that has been removed.
        return entity instanceof ServerPlayer player
                && player.hasDisconnected()
                && player.getHealth() > 0
                && !player.isSpectator();
    }

    @Override
    public PreyKind kind() {
        if (entity instanceof Player player) {
            return player.isCreative() ? PreyKind.CREATIVE_PLAYER : PreyKind.PLAYER;
        }
        return PreyKind.CREATURE;
    }

    @Override
    public String name() {
        return entity.getPlainTextName();
    }

    @Override
    public UUID uuid() {
        return entity.getUUID();
    }

    @Override
    public int age() {
        // Joining and respawning make a new entity, and a change of dimension does not.
        return entity.tickCount;
    }

    @Override
    public float health() {
        return entity.getHealth();
    }

    @Override
    public float maxHealth() {
        return entity.getMaxHealth();
    }

    @Override
    public boolean mounted() {
        return entity.isPassenger();
    }

    @Override
    public boolean sneaking() {
        return entity.isSteppingCarefully();
    }

    @Override
    public boolean invisible() {
        return entity.isInvisible();
    }

    @Override
    public boolean wearsZombieHead() {
        return entity.getItemBySlot(EquipmentSlot.HEAD).is(GameItems.ZOMBIE_HEAD);
    }

    @Override
    public boolean invulnerable() {
        return !entity.canBeSeenAsEnemy();
    }

    @Override
    public boolean recentlyHurt() {
        return GameVersion.hurtCooldown(entity) > IMMUNE_ABOVE_COOLDOWN_TICKS;
    }
}
