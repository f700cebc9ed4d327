package hordeflow.fabric.host;

import hordeflow.runtime.host.Actor;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.scores.PlayerTeam;

/** Reports the body of a living entity to the runtime. */
public abstract class GameActor implements Actor {
    final LivingEntity entity;

    GameActor(LivingEntity entity) {
        this.entity = entity;
    }

    /** Returns the bounding box of a body whose feet are at this position. */
    public static AABB box(double x, double y, double z, double width, double height) {
        return new AABB(x - width / 2, y, z - width / 2, x + width / 2, y + height, z + width / 2);
    }

    @SuppressWarnings("ReferenceEquality") // The game's `equals` compares ids, which a respawned player keeps.
    public boolean isOf(Entity other) {
        return entity == other;
    }

    public String name() {
        return entity.getPlainTextName();
    }

    @Override
    public int id() {
        return entity.getId();
    }

    @Override
    public double x() {
        return entity.getX();
    }

    @Override
    public double y() {
        return entity.getY();
    }

    @Override
    public double z() {
        return entity.getZ();
    }

    @Override
    public double width() {
        return entity.getBbWidth();
    }

    @Override
    public double height() {
        return entity.getBbHeight();
    }

    @Override
    public double eyeHeight() {
        return entity.getEyeHeight();
    }

    @Override
    public boolean onGround() {
        return entity.onGround();
    }

    @Override
    public float yaw() {
        return entity.getYRot();
    }

    @Override
    public int team() {
        PlayerTeam team = entity.getTeam();
        return team == null ? NO_TEAM : TeamNumbers.of(team);
    }
}
