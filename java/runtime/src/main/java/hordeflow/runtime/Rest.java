package hordeflow.runtime;

import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.host.TickGate;
import hordeflow.runtime.wire.Limits;

/**
 * Skips the ticks of a zombie whose drive lets it rest, for as long as nothing disturbs it. Disturbances are looked for
 * when the game is about to tick the zombie, because the zombie is then in the processor's cache anyway.
 */
final class Rest implements TickGate {
    private final HostZombie<?> zombie;

    /** The zombie has a tick of its own when this is 0. It starts from the id, so that the turns are spread evenly. */
    private int ticksUntilTurn;

    private int awakeTicks;
    private int skippedTicks;
    private boolean wasSkipped;
    private boolean hasRunSinceRead;
    private double lastX;
    private double lastY;
    private double lastZ;
    private float lastHealth;

    Rest(HostZombie<?> zombie) {
        this.zombie = zombie;
        ticksUntilTurn = Math.floorMod(zombie.id(), Limits.REST_PERIOD);
    }

    @Override
    public boolean skipsTick() {
        if (hasMovedOrBeenHurt() || isPushed() || !zombie.onGround() || zombie.inWater() || zombie.needsTicks()) {
            wake();
            lastX = zombie.x();
            lastY = zombie.y();
            lastZ = zombie.z();
            lastHealth = zombie.health();
        }
        wasSkipped = awakeTicks == 0 && ticksUntilTurn > 0;
        ticksUntilTurn = Math.floorMod(ticksUntilTurn - 1, Limits.REST_PERIOD);
        if (wasSkipped) {
            skippedTicks++;
        } else {
            awakeTicks = Math.max(0, awakeTicks - 1);
            hasRunSinceRead = true;
        }
        return wasSkipped;
    }

    private boolean hasMovedOrBeenHurt() {
        return zombie.x() != lastX || zombie.y() != lastY || zombie.z() != lastZ || zombie.health() != lastHealth;
    }

    /** Gravity gives a standing zombie a velocity downward. */
    private boolean isPushed() {
        return Math.abs(zombie.velocityX()) >= Limits.REST_SPEED
                || Math.abs(zombie.velocityZ()) >= Limits.REST_SPEED
                || zombie.velocityY() >= Limits.REST_SPEED;
    }

    void wake() {
        awakeTicks = Limits.WAKE_TICKS;
    }

    /** Notes that the zombie's controls must be set, and its body read, as if it had not been resting. */
    void interrupt() {
        wasSkipped = false;
        hasRunSinceRead = true;
    }

    /** Begins a tick, and returns true if the game is expected to skip it, so that the zombie needs no controls. */
    boolean startTick() {
        boolean expectsSkip = wasSkipped && ticksUntilTurn > 0;
        wasSkipped = false;
        return expectsSkip;
    }

    /** Returns true if the game has skipped every tick of the zombie since {@link #noteRead}. */
    boolean isUnchanged() {
        return wasSkipped && !hasRunSinceRead;
    }

    void noteRead() {
        hasRunSinceRead = false;
    }

    int skippedTicks() {
        return skippedTicks;
    }
}
