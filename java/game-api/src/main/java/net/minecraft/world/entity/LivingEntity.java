package net.minecraft.world.entity;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Holder;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.item.ItemStack;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public abstract class LivingEntity extends Entity {
    @Seen(line = 615)
    public native @Nullable LivingEntity getLastHurtByMob();

    @Seen(line = 628)
    public native int getLastHurtByMobTimestamp();

    @Seen(line = 672)
    public native void setNoActionTime(int noActionTime);

    @Seen(line = 1163)
    public native float getHealth();

    @Seen(line = 1167)
    public native void setHealth(float health);

    @Seen(line = 1176)
    public native boolean hurtServer(ServerLevel level, DamageSource source, float damage);

    @Seen(line = 1721)
    public native boolean onClimbable();

    @Seen(line = 1992)
    public final native float getMaxHealth();

    @Seen(line = 2205)
    public native @Nullable AttributeInstance getAttribute(Holder<Attribute> attribute);

    @Seen(line = 2243)
    public native ItemStack getActiveItem();

    @Seen(line = 2281)
    public native boolean hasItemInSlot(EquipmentSlot slot);

    @Seen(line = 3337)
    public native boolean hasLineOfSight(Entity target);

    @Seen(line = 3403)
    public native float getAbsorptionAmount();

    @Seen(line = 952)
    public native boolean canBeSeenAsEnemy();

    @Seen(line = 2289)
    public native ItemStack getItemBySlot(EquipmentSlot slot);

    @Seen(line = 3776)
    public native boolean isSleeping();

    @Seen(line = 3805)
    public native void stopSleeping();
}
