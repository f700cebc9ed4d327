package hordeflow.live;

import hordeflow.runtime.host.Actor;
import net.minestom.server.entity.LivingEntity;

/** Reads what zombies and players have in common from a Minestom entity. */
abstract class LiveActor<E extends LivingEntity> implements Actor {
    final E entity;

    LiveActor(E entity) {
        this.entity = entity;
    }

    @Override
    public int id() {
        return entity.getEntityId();
    }

    @Override
    public boolean available() {
        return entity.isActive() && !entity.isRemoved() && !entity.isDead();
    }

    @Override
    public double x() {
        return entity.getPosition().x();
    }

    @Override
    public double y() {
        return entity.getPosition().y();
    }

    @Override
    public double z() {
        return entity.getPosition().z();
    }

    @Override
    public double width() {
        return entity.getBoundingBox().width();
    }

    @Override
    public double height() {
        return entity.getBoundingBox().height();
    }

    @Override
    public double eyeHeight() {
        return entity.getEyeHeight();
    }

    @Override
    public boolean onGround() {
        return entity.isOnGround();
    }

    @Override
    public float yaw() {
        return entity.getHeadRotation();
    }
}
