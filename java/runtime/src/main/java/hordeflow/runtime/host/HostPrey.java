package hordeflow.runtime.host;

import hordeflow.runtime.wire.PreyKind;

/** A player, villager or golem. */
public interface HostPrey extends Actor {
    PreyKind kind();

    /** Of a player, for the log of edits. */
    String name();

    /** Ticks since a player joined or respawned. */
    int age();

    /** Whether it rides something. */
    boolean mounted();

    boolean sneaking();

    boolean invisible();

    /** The game's hurt counter: 20 after a hit, falling by one a tick. */
    int hurtTime();
}
