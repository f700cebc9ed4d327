package net.minecraft.world.entity.decoration;

import net.minecraft.core.Direction;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.AABB;

/** An item frame or a painting, which faces away from its wall. */
public class HangingEntity extends BlockAttachedEntity {
    private final Direction direction;

    public HangingEntity(Level level, AABB box, Direction direction) {
        super(level, box);
        this.direction = direction;
    }

    public Direction getDirection() {
        return direction;
    }
}
