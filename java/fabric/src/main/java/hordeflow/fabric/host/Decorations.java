package hordeflow.fabric.host;

import net.minecraft.core.Direction;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.decoration.BlockAttachedEntity;
import net.minecraft.world.entity.decoration.HangingEntity;
import net.minecraft.world.phys.AABB;

/** Finds item frames, paintings, leash knots and the other entities that drop when they lose their block. */
final class Decorations {
    /** A decoration touches the face of its block, which does not count as being in it. */
    private static final double TOUCH = 1e-5;

    /** How far below its own box a cushion looks for a block to rest on. */
    private static final double RESTING_DEPTH = 0.15;

    private Decorations() {}

    static boolean anyIn(ServerLevel level, int x, int y, int z) {
        return !level.getEntitiesOfClass(BlockAttachedEntity.class, cell(x, y, z, -TOUCH))
                .isEmpty();
    }

    static boolean anySupportedBy(ServerLevel level, int x, int y, int z) {
        AABB block = cell(x, y, z, -TOUCH);
        return level.getEntitiesOfClass(BlockAttachedEntity.class, cell(x, y, z, 1)).stream()
                .anyMatch(decoration -> supportOf(decoration).intersects(block));
    }

    /** A box that reaches into each block that the decoration needs. A leash knot is inside its fence's cell. */
    private static AABB supportOf(BlockAttachedEntity decoration) {
        AABB box = decoration.getBoundingBox();
        if (!(decoration instanceof HangingEntity hanging)) {
            return new AABB(box.minX, box.minY - RESTING_DEPTH, box.minZ, box.maxX, box.maxY, box.maxZ);
        }
        Direction facing = hanging.getDirection();
        double x = -0.5 * facing.getStepX();
        double y = -0.5 * facing.getStepY();
        double z = -0.5 * facing.getStepZ();
        return new AABB(box.minX + x, box.minY + y, box.minZ + z, box.maxX + x, box.maxY + y, box.maxZ + z);
    }

    private static AABB cell(int x, int y, int z, double margin) {
        return new AABB(x - margin, y - margin, z - margin, x + 1 + margin, y + 1 + margin, z + 1 + margin);
    }
}
