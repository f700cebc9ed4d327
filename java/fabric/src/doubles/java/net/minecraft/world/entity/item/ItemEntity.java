package net.minecraft.world.entity.item;

import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;

/** Stays where it is dropped. */
public class ItemEntity extends Entity {
    public final ItemStack stack;
    public boolean despawns = true;

    @SuppressWarnings("this-escape")
    public ItemEntity(Level level, double x, double y, double z, ItemStack stack) {
        super(EntityTypes.ITEM, level);
        this.stack = stack;
        height = 0.25f;
        setPos(x, y, z);
    }

    public void setUnlimitedLifetime() {
        despawns = false;
    }

    @Override
    public boolean blocksBuilding() {
        return false;
    }

    @Override
    public final boolean hurtServer(ServerLevel level, DamageSource source, float damage) {
        return !invulnerable;
    }

    @Override
    public boolean isAlive() {
        return !removed;
    }
}
