package hordeflow.live;

import static hordeflow.live.ZombieEntity.TICKS_PER_SECOND;

import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.host.TickGate;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.block.Block;
import org.jspecify.annotations.Nullable;

/** Presents a {@link ZombieEntity} to the runtime. That entity has no goals of its own to suspend or resume. */
final class LiveZombie extends LiveActor<ZombieEntity> implements HostZombie<LivePlayer> {
    /** Whether a horde night has spawned the zombie. */
    boolean isRaider;

    private final int hunting;

    LiveZombie(ZombieEntity entity, int hunting) {
        super(entity);
        this.hunting = hunting;
    }

    @Override
    public double velocityX() {
        return entity.getVelocity().x() / TICKS_PER_SECOND;
    }

    @Override
    public double velocityY() {
        return entity.getVelocity().y() / TICKS_PER_SECOND;
    }

    @Override
    public double velocityZ() {
        return entity.getVelocity().z() / TICKS_PER_SECOND;
    }

    @Override
    public float health() {
        return entity.getHealth();
    }

    @Override
    public int age() {
        return (int) entity.getAliveTicks();
    }

    @Override
    public boolean inWater() {
        return false;
    }

    @Override
    public boolean eyesInWater() {
        return false;
    }

    @Override
    public int takeProvoker() {
        return NOBODY;
    }

    @Override
    public void noteObserved() {}

    @Override
    public int hunting() {
        return hunting;
    }

    @Override
    public void setDriven(boolean driven) {}

    @Override
    public void setTarget(@Nullable LivePlayer target) {}

    @Override
    public void steer(double x, double y, double z, double speed) {
        entity.goal.set(x, y, z);
        entity.speedFactor = speed;
    }

    @Override
    public void jump() {
        entity.jumping = true;
    }

    @Override
    public void lookAt(double x, double y, double z) {
        entity.look.set(x, y, z);
    }

    @Override
    public void tryBite(LivePlayer target) {
        entity.biting = target;
    }

    @Override
    public void setVelocity(double x, double y, double z) {
        entity.setVelocity(new Vec(x, y, z).mul(TICKS_PER_SECOND));
    }

    @Override
    public void swingAt(int x, int y, int z) {
        entity.swingMainHand();
    }

    @Override
    public float gnaw(LivePlayer prey, float damage) {
        return prey.hurt(entity, damage);
    }

    @Override
    public void drown(float damage) {
        entity.damage(DamageType.DROWN, damage);
    }

    @Override
    public boolean fitsAt(double x, double y, double z) {
        Vec feet = new Vec(x, y, z);
        BoundingBox box = entity.getBoundingBox();
        for (BoundingBox.PointIterator cells = box.getBlocks(feet); cells.hasNext(); ) {
            BoundingBox.MutablePoint next = cells.next();
            Vec cell = new Vec(next.blockX(), next.blockY(), next.blockZ());
            if (!entity.getInstance().isChunkLoaded(cell)) {
                return false;
            }
            Block block = entity.getInstance().getBlock(cell);
            if (block.registry().collisionShape().intersectBox(feet.sub(cell), box)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void perchAt(double x, double y, double z) {
        entity.refreshPosition(entity.getPosition().withCoord(x, y, z));
        entity.setVelocity(Vec.ZERO);
    }

    @Override
    public void setClinging(boolean clinging) {}

    @Override
    public void setResting(@Nullable TickGate gate) {
        entity.gate = gate;
    }

    @Override
    public boolean needsTicks() {
        return entity.getFireTicks() > 0;
    }

    @Override
    public void leaveSeat() {}
}
