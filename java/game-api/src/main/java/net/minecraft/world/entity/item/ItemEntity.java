package net.minecraft.world.entity.item;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;

@Source(Source.GAME)
public class ItemEntity extends Entity {
    @Seen(line = 286)
    public final native boolean hurtServer(ServerLevel level, DamageSource source, float damage);

    @Seen(line = 61)
    public ItemEntity(Level level, double x, double y, double z, ItemStack itemStack) {}

    @Seen(line = 420)
    public native void setUnlimitedLifetime();
}
