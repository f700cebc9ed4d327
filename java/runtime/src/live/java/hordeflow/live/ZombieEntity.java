package hordeflow.live;

import hordeflow.runtime.host.TickGate;
import net.minestom.server.ServerFlag;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/** Adds the game's walk, jump, push and bite to Minestom's gravity, drag and collisions. Each control lasts one tick. */
class ZombieEntity extends LivingEntity {
    /** Minestom's velocities are in blocks a second. */
    static final int TICKS_PER_SECOND = ServerFlag.SERVER_TICKS_PER_SECOND;

    private static final double MOVEMENT_SPEED = 0.23;
    private static final double AIR_CONTROL = 0.02;
    private static final double STEP_HEIGHT = 0.6;
    private static final double JUMP_POWER = 0.42;
    private static final double BITE_REACH = 0.828;
    private static final float BITE_DAMAGE = 3;
    private static final int BITE_INTERVAL_TICKS = 20;

    /** Holds a point as plain numbers, as the game's move and look controls do. */
    static final class Control {
        private double x;
        private double y;
        private double z;
        private boolean held;

        void set(double x, double y, double z) {
            this.x = x;
            this.y = y;
            this.z = z;
            held = true;
        }

        private Vec take() {
            held = false;
            return new Vec(x, y, z);
        }
    }

    final Control goal = new Control();
    final Control look = new Control();
    double speedFactor;
    boolean jumping;

    @Nullable
    LivePlayer biting;

    @Nullable
    TickGate gate;

    long bites;
    long skippedTicks;

    private long nextBiteTick;

    ZombieEntity() {
        super(EntityType.ZOMBIE);
        heal();
    }

    @Override
    public void tick(long time) {
        if (gate != null && gate.skipsTick()) {
            skippedTicks++;
        } else {
            super.tick(time);
        }
    }

    @Override
    protected void movementTick() {
        if (biting != null) {
            bite(biting);
        }
        if (look.held) {
            lookAt(look.take());
        }
        if (goal.held) {
            walk(goal.take().sub(getPosition()));
        }
        if (jumping && onGround) {
            velocity = velocity.withY(Math.max(velocity.y(), JUMP_POWER * TICKS_PER_SECOND));
        }
        biting = null;
        jumping = false;
        super.movementTick();
        Pushing.pushNeighbours(this);
    }

    /** Adds a velocity in blocks a tick. */
    void push(double x, double z) {
        velocity = velocity.add(x * TICKS_PER_SECOND, 0, z * TICKS_PER_SECOND);
    }

    private void walk(Vec offset) {
        Vec flat = offset.withY(0);
        double speed = MOVEMENT_SPEED * speedFactor;
        // The game counts the speed twice on ordinary ground: as the input, and as the grip.
        double acceleration = speed * (onGround ? speed : AIR_CONTROL);
        if (!flat.isZero()) {
            velocity = velocity.add(flat.normalize().mul(acceleration * TICKS_PER_SECOND));
        }
        boolean isBelowLedge = offset.y() > STEP_HEIGHT && flat.length() < 1;
        if (isBelowLedge) {
            jumping = true;
        }
    }

    private void bite(LivePlayer prey) {
        BoundingBox reach = getBoundingBox().growSymmetrically(BITE_REACH, 0, BITE_REACH);
        if (getAliveTicks() >= nextBiteTick
                && reach.intersectEntity(getPosition(), prey.entity)
                && hasLineOfSight(prey.entity)) {
            nextBiteTick = getAliveTicks() + BITE_INTERVAL_TICKS;
            bites++;
            swingMainHand();
            prey.hurt(this, BITE_DAMAGE);
        }
    }
}
