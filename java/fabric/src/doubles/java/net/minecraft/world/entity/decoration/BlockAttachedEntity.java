package net.minecraft.world.entity.decoration;

import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.AABB;

/** By itself it stands for a leash knot or a cushion. A test gives it the box that the game would. */
public class BlockAttachedEntity extends Entity {
    private static final EntityType<BlockAttachedEntity> TYPE = new EntityType<>("minecraft:leash_knot", null);

    private final AABB box;

    @SuppressWarnings("this-escape")
    public BlockAttachedEntity(Level level, AABB box) {
        super(TYPE, level);
        this.box = box;
        setPos((box.minX + box.maxX) / 2, box.minY, (box.minZ + box.maxZ) / 2);
    }

    @Override
    public AABB box() {
        return box;
    }

    @Override
    public boolean blocksBuilding() {
        return false;
    }

    @Override
    public boolean hurtServer(ServerLevel level, DamageSource source, float damage) {
        return false;
    }

    @Override
    public boolean isAlive() {
        return !removed;
    }
}
