package hordeflow.runtime;

import hordeflow.runtime.host.Actor;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.Body;
import hordeflow.runtime.wire.Drive;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Steer;
import hordeflow.runtime.wire.Vec3;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds one zombie and its latest drive, and sets the zombie's controls from that drive on every tick. */
final class DrivenZombie<Z extends HostZombie<P>, P extends HostPrey> {
    /** No weapon reaches farther than this past the zombie's own box, so a zombie that is farther away tries no bite. */
    private static final double MAX_REACH_BLOCKS = 6;

    final Z zombie;
    final int id;
    final Drive drive = new Drive();
    final Rest rest;

    /** This row stands for the zombie in each observation. It may be changed only while no step is running. */
    final Body body = new Body();

    /** The game's count of the zombie's ticks when it was last read. */
    int ageWhenRead;

    /** This is true once the host has removed the zombie. The roster drops it at the end of the tick. */
    boolean gone;

    /** This is true if the zombie was in the last observation. */
    boolean observed;

    /** This is true if its row names a provoker. */
    boolean wasProvoked;

    private int driveTicksLeft;
    private boolean driven;
    private boolean perched;
    private boolean resting;
    private boolean hasRested;
    private boolean mustSteer;
    private boolean mustJump;
    private double x;
    private double z;
    private double biteRange = MAX_REACH_BLOCKS;

    /** A zombie that has lost its hold on the prey stays off until it gets a drive without a perch. */
    private boolean shakenOff;

    DrivenZombie(Z zombie) {
        this.zombie = zombie;
        id = zombie.id();
        body.id = id;
        rest = new Rest(zombie);
    }

    boolean driven() {
        return driven;
    }

    boolean perched() {
        return perched;
    }

    boolean resting() {
        return resting;
    }

    void readSizeAndTeam() {
        BodyReader.copySizeAndTeam(zombie, body);
        biteRange = MAX_REACH_BLOCKS + body.width;
    }

    /** Reads the zombie's age, to which the ticks that it has rested through are added. */
    void readAge() {
        ageWhenRead = zombie.age();
        body.age = hasRested ? ageWhenRead + rest.skippedTicks() : ageWhenRead;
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
        // A new target or point to look at can wait for the zombie's turn, but steering cannot.
        boolean needsControls = drive.rests && (!resting || drive.hasSteer);
        setResting(drive.rests);
        if (needsControls) {
            rest.interrupt();
        }
    }

    /** Hands the zombie back to the game's own goals. */
    void release() {
        if (driven) {
            driven = false;
            setPerched(false);
            setResting(false);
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
            attempt.accept(() -> setResting(false));
            attempt.accept(() -> zombie.setTarget(null));
            attempt.accept(() -> zombie.setDriven(false));
        }
    }

    /** Counts a tick of the drive, and returns true if the zombie's controls must be set for that tick. */
    boolean startTick() {
        if (driveTicksLeft == 0) {
            release();
            return false;
        }
        driveTicksLeft--;
        return !resting || !rest.startTick();
    }

    /** Compares the zombie's position with its drive. The roster does this in a pass of its own, for speed. */
    void compareWithDrive() {
        x = zombie.x();
        z = zombie.z();
        mustSteer = false;
        if (drive.hasSteer) {
            Steer steer = drive.steer;
            double dx = steer.to.x - x;
            double dz = steer.to.z - z;
            mustSteer = dx * dx + dz * dz > steer.stopWithin * steer.stopWithin;
        }
        mustJump = drive.hasJumpBelow && zombie.y() < drive.jumpBelow;
    }

    /**
     * Sets the controls for this tick. Call {@link #compareWithDrive} first.
     *
     * @param targetEyes where the target's eyes are, if there is a target
     */
    void obey(@Nullable P target, Vec3 targetEyes) {
        zombie.setTarget(target);
        if (mustSteer) {
            zombie.steer(drive.steer.to.x, drive.steer.to.y, drive.steer.to.z, drive.steer.speed);
            if (resting) {
                rest.wake();
            }
        }
        if (mustJump) {
            zombie.jump();
        }
        if (drive.hasLook) {
            zombie.lookAt(drive.look.x, drive.look.y, drive.look.z);
        } else if (target != null) {
            zombie.lookAt(targetEyes.x, targetEyes.y, targetEyes.z);
        }
        boolean mayReach = Math.abs(targetEyes.x - x) <= biteRange && Math.abs(targetEyes.z - z) <= biteRange;
        if (target != null && mayReach && !perched) {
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

    private void setResting(boolean now) {
        if (resting != now) {
            resting = now;
            hasRested = true;
            zombie.setResting(now ? rest : null);
        }
    }

    private void setPerched(boolean now) {
        if (perched != now) {
            perched = now;
            zombie.setClinging(now);
        }
    }
}
