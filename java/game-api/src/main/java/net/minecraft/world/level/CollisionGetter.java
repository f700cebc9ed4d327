package net.minecraft.world.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.CollisionContext;

@Source(Source.GAME)
public interface CollisionGetter extends BlockGetter {
    @Seen(line = 30)
    default boolean isUnobstructed(BlockState state, BlockPos pos, CollisionContext context) {
        throw new AbstractMethodError();
    }

    @Seen(line = 39)
    default boolean noCollision(AABB aabb) {
        throw new AbstractMethodError();
    }

    @Seen(line = 47)
    default boolean noCollision(Entity entity, AABB aabb) {
        throw new AbstractMethodError();
    }
}
