package hordeflow.runtime.host;

import org.jspecify.annotations.Nullable;

/**
 * A mob that the engine may drive. Its controls are set at the start of each tick, before the game moves it.
 *
 * @param <P> the host's class of prey
 */
public interface HostZombie<P extends HostPrey> extends Actor {
    /** Returns the velocity along x. All velocities are in blocks per tick. */
    double velocityX();

    double velocityY();

    double velocityZ();

    /** Returns the yaw of the zombie's head. */
    @Override
    float yaw();

    float health();

    /** Returns how many ticks the game has run for this zombie. */
    int age();

    boolean inWater();

    boolean eyesInWater();

    /**
     * Returns the id of whoever has hurt the zombie since the last call. Failing that, it returns the target that the
     * game gave the zombie while it was not driven, or else {@link #NOBODY}. An id that belongs to no prey is ignored.
     */
    int takeProvoker();

    /**
     * Notes that the zombie is in an observation. While these calls continue, the engine's senses can replace the
     * zombie's own.
     */
    void noteObserved();

    /** Replaces {@link #noteObserved} while the zombie's own goals, if it has any, should pick its targets. */
    default void useOwnSenses() {}

    /** Returns the id of the prey whose position the zombie always knows, or {@link #NOBODY}. */
    int hunting();

    /** Suspends or resumes the game's own movement and targeting. It is called only on a change. */
    void setDriven(boolean driven);

    /**
     * Sets the zombie's target. It is called on every driven tick that is not skipped, and with null just before the zombie is handed back.
     */
    void setTarget(@Nullable P target);

    /** Gives the move control a point and a factor on the movement speed, for this tick. */
    void steer(double x, double y, double z, double speed);

    /** Holds the jump control for this tick. */
    void jump();

    void lookAt(double x, double y, double z);

    /**
     * Makes the zombie's own melee attack in this tick, if the game's reach, sight and cooldown allow. It is called on
     * every tick on which the target is near.
     */
    void tryBite(P target);

    /** Sets the velocity and has it sent to clients. */
    void setVelocity(double x, double y, double z);

    /** Swings an arm, with the sound of a hit on this block, which is loaded. */
    void swingAt(int x, int y, int z);

    /**
     * Deals a mob attack that difficulty does not scale, and puts the prey's velocity back as it was.
     *
     * @return the damage really dealt
     */
    float gnaw(P prey, float damage);

    /** Takes drowning damage, past its armour. */
    void drown(float damage);

    /** Returns true if the zombie's box would be free of blocks with its feet there. */
    boolean fitsAt(double x, double y, double z);

    /** Puts the feet there, clears velocity and fall distance, and has the position sent to clients. */
    void perchAt(double x, double y, double z);

    /** Shows or ends the cling pose. It is called only on a change. */
    void setClinging(boolean clinging);

    /**
     * Gives the host the gate to ask before each of the zombie's ticks, or null when its rest ends. It is called only on
     * a change.
     */
    void setResting(@Nullable TickGate gate);

    /** Returns true if the zombie must not miss a tick, because it is burning, has just been hit or carries a rider. */
    boolean needsTicks();

    /**
     * Gets out of whatever the zombie rides, unless it must stay vanilla for another reason. It is called when a driven
     * zombie is found not to be available.
     */
    void leaveSeat();
}
