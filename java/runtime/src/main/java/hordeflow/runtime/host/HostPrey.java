package hordeflow.runtime.host;

import hordeflow.runtime.wire.PreyKind;
import java.util.UUID;

/** A player, villager or golem. */
public interface HostPrey extends Actor {
    PreyKind kind();

    /** Returns a player's name, for the log of edits. */
    String name();

    /** Returns an id that stays the same for a player from one login to the next. */
    UUID uuid();

    /** Returns the ticks since a player joined or respawned. */
    int age();

    float health();

    float maxHealth();

    /** Returns true if the prey rides something. */
    boolean mounted();

    boolean sneaking();

    boolean invisible();

    boolean wearsZombieHead();

    /** Returns true if the game's mobs ignore the prey because they cannot hurt it. */
    boolean invulnerable();

    /** Returns true if the prey was hit so recently that a weaker hit would do nothing. */
    boolean recentlyHurt();
}
