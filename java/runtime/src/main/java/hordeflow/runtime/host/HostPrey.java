package hordeflow.runtime.host;

import hordeflow.runtime.wire.PreyKind;
import java.util.UUID;

/** A player, villager or golem. */
public interface HostPrey extends Actor {
    PreyKind kind();

    /** Of a player, for the log of edits. */
    String name();

    /** Stays the same for a player from one login to the next. */
    UUID uuid();

    /** Ticks since a player joined or respawned. */
    int age();

    float health();

    float maxHealth();

    /** Whether it rides something. */
    boolean mounted();

    boolean sneaking();

    boolean invisible();

    boolean wearsZombieHead();

    /** Whether the game's mobs leave it alone because they cannot hurt it. */
    boolean invulnerable();

    /** Whether its last hit is so recent that a smaller one would do nothing. */
    boolean recentlyHurt();
}
