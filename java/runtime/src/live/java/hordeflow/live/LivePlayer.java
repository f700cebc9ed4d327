package hordeflow.live;

import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.wire.PreyKind;
import java.util.UUID;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.item.Material;

/** Presents a Minestom player as prey. */
final class LivePlayer extends LiveActor<Player> implements HostPrey {
    /** For this long after a hit, no other hit counts. */
    private static final int INVULNERABLE_TICKS = 10;

    private long hurtUntil;

    LivePlayer(Player player) {
        super(player);
    }

    /** Returns the damage dealt. */
    float hurt(Entity attacker, float damage) {
        if (recentlyHurt()) {
            return 0;
        }
        float before = entity.getHealth();
        boolean isHurt = entity.damage(Damage.fromEntity(attacker, damage));
        if (isHurt) {
            hurtUntil = entity.getAliveTicks() + INVULNERABLE_TICKS;
        }
        return before - entity.getHealth();
    }

    @Override
    public PreyKind kind() {
        return entity.getGameMode() == GameMode.CREATIVE ? PreyKind.CREATIVE_PLAYER : PreyKind.PLAYER;
    }

    @Override
    public String name() {
        return entity.getUsername();
    }

    @Override
    public UUID uuid() {
        return entity.getUuid();
    }

    @Override
    public int age() {
        return (int) entity.getAliveTicks();
    }

    @Override
    public float health() {
        return entity.getHealth();
    }

    @Override
    public float maxHealth() {
        return (float) entity.getAttributeValue(Attribute.MAX_HEALTH);
    }

    @Override
    public boolean mounted() {
        return entity.getVehicle() != null;
    }

    @Override
    public boolean sneaking() {
        return entity.isSneaking();
    }

    @Override
    public boolean invisible() {
        return entity.isInvisible();
    }

    @Override
    public boolean wearsZombieHead() {
        return entity.getHelmet().material().equals(Material.ZOMBIE_HEAD);
    }

    @Override
    public boolean invulnerable() {
        return entity.isInvulnerable();
    }

    @Override
    public boolean recentlyHurt() {
        return entity.getAliveTicks() < hurtUntil;
    }
}
