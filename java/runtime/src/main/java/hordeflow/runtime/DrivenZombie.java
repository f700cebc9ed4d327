package hordeflow.runtime;

import hordeflow.runtime.host.Actor;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.Drive;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Steer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds one zombie and its latest drive, and sets the zombie's controls from that drive on every tick. */
final class DrivenZombie<Z extends HostZombie<P>, P extends HostPrey> {
    final Z zombie;
    final int id;
    final Drive drive = new Drive();

    /** This is true once the host has removed the zombie. The roster drops it at the end of the tick. */
    boolean gone;

    /** This is true if the zombie was in the last observation. */
    boolean observed;

    private int driveTicksLeft;
    private boolean driven;
    private boolean perched;
    private boolean isAwayFromSteerPoint;
    private boolean isBelowJumpHeight;

    /** A zombie that has lost its hold on the prey stays off until it gets a drive without a perch. */
    private boolean shakenOff;

    DrivenZombie(Z zombie) {
        this.zombie = zombie;
        id = zombie.id();
    }

    boolean driven() {
        return driven;
    }

    boolean perched() {
        return perched;
    }

    void order(Drive latest) {
        drive.set(latest);
        driveTicksLeft = Limits.DRIVE_LIFETIME;
        if (!drive.hasPerch) {
            shakenOff = false;
            setPerched(false);
        }
        if (!driven) {
            driven = true;
            zombie.setDriven(true);
        }
    }

    /** Hands the zombie back to the game's own goals. */
    void release() {
        if (driven) {
            driven = false;
            setPerched(false);
            zombie.setTarget(null);
            zombie.setDriven(false);
        }
    }

    /**
     * Does what {@link #release} does, but passes each step to {@code attempt}, so that one failure does not stop the
     * rest.
     */
    void abandon(Consumer<Runnable> attempt) {
        if (driven) {
            driven = false;
            attempt.accept(() -> setPerched(false));
            attempt.accept(() -> zombie.setTarget(null));
            attempt.accept(() -> zombie.setDriven(false));
        }
    }

    /** Compares the zombie's position with its drive. The roster does this in a pass of its own, for speed. */
    void compareWithDrive() {
        Steer steer = drive.steer;
        double dx = steer.to.x - zombie.x();
        double dz = steer.to.z - zombie.z();
        isAwayFromSteerPoint = dx * dx + dz * dz > steer.stopWithin * steer.stopWithin;
        isBelowJumpHeight = zombie.y() < drive.jumpBelow;
    }

    /** Sets the controls for this tick. Call {@link #compareWithDrive} first. */
    void obey(@Nullable P target) {
        if (driveTicksLeft == 0) {
            release();
            return;
        }
        driveTicksLeft--;
        zombie.setTarget(target);
        if (drive.hasSteer && isAwayFromSteerPoint) {
            zombie.steer(drive.steer.to.x, drive.steer.to.y, drive.steer.to.z, drive.steer.speed);
        }
        if (drive.hasJumpBelow && isBelowJumpHeight) {
            zombie.jump();
        }
        if (drive.hasLook) {
            zombie.lookAt(drive.look.x, drive.look.y, drive.look.z);
        } else if (target != null) {
            zombie.lookAt(target.x(), target.y() + target.eyeHeight(), target.z());
        }
        if (target != null && !perched) {
            zombie.tryBite(target);
        }
    }

    boolean wantsPerch() {
        return driven && drive.hasPerch && !shakenOff;
    }

    /** Keeps the zombie on its prey, or makes it let go if it cannot stay there. */
    void perch(@Nullable P target) {
        if (target != null && !target.mounted()) {
            double x = target.x();
            double y = target.y() + drive.perch.lift;
            double z = target.z();
            if (!canPerchAt(x, y, z)) {
                y = target.y();
            }
            if (canPerchAt(x, y, z)) {
                zombie.perchAt(x, y, z);
                setPerched(true);
                return;
            }
        }
        shakenOff = true;
        setPerched(false);
    }

    private boolean canPerchAt(double x, double y, double z) {
        return isWithinReach(zombie, x, y, z, Limits.PERCH_SNAP) && zombie.fitsAt(x, y, z);
    }

    /** Returns true if the actor's feet are within {@code reach} blocks of a point. */
    static boolean isWithinReach(Actor actor, double x, double y, double z, double reach) {
        double dx = x - actor.x();
        double dy = y - actor.y();
        double dz = z - actor.z();
        return dx * dx + dy * dy + dz * dz <= reach * reach;
    }

    private void setPerched(boolean now) {
        if (perched != now) {
            perched = now;
            zombie.setClinging(now);
        }
    }
}
