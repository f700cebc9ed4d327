package net.minecraft.world.entity;

import java.util.Map;
import java.util.stream.IntStream;
import net.minecraft.core.Holder;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.AABB;

public abstract class LivingEntity extends Entity {
    public boolean sleeping;
    public final AttributeInstance scale = new AttributeInstance();
    public final AttributeInstance maxHealth = new AttributeInstance();
    public final AttributeInstance attackDamage = new AttributeInstance();
    public final ItemStack mainHand = new ItemStack();
    public final ItemStack head = new ItemStack();
    public float health = 20;
    public boolean helmet;
    public int noActionTime;

    private LivingEntity lastAttacker;
    private int lastAttackTick;

    protected LivingEntity(EntityType<?> type, Level level) {
        super(type, level);
    }

    /** With the game's hurt window, and a knockback. */
    @Override
    public boolean hurtServer(ServerLevel level, DamageSource source, float damage) {
        if (invulnerable || hurtCooldown() > 10) {
            return false;
        }
        setHurtCooldown(20);
        health -= damage;
        if (source.attacker instanceof LivingEntity attacker) {
            lastAttacker = attacker;
            lastAttackTick = tickCount;
            setDeltaMovement(0.4, 0.4, 0);
            setVelocityDue(true);
        }
        return true;
    }

    public boolean hasLineOfSight(Entity other) {
        double eyes = getY() + getEyeHeight();
        return IntStream.rangeClosed(0, 32)
                .mapToDouble(step -> step / 32.0)
                .allMatch(share -> level().noCollision(new AABB(0, 0, 0, 1e-6, 1e-6, 1e-6)
                        .moved(
                                getX() + share * (other.getX() - getX()),
                                eyes + share * (other.getY() + other.getEyeHeight() - eyes),
                                getZ() + share * (other.getZ() - getZ()))));
    }

    public boolean hasItemInSlot(EquipmentSlot slot) {
        return helmet;
    }

    public boolean onClimbable() {
        return false;
    }

    @Override
    public boolean isAlive() {
        return !removed && health > 0;
    }

    public float getHealth() {
        return health;
    }

    public float getAbsorptionAmount() {
        return 0;
    }

    public void setNoActionTime(int ticks) {
        noActionTime = ticks;
    }

    public LivingEntity getLastHurtByMob() {
        return lastAttacker;
    }

    public int getLastHurtByMobTimestamp() {
        return lastAttackTick;
    }

    public AttributeInstance getAttribute(Holder<Attribute> attribute) {
        return Map.of(Attributes.SCALE, scale, Attributes.MAX_HEALTH, maxHealth).getOrDefault(attribute, attackDamage);
    }

    public final float getMaxHealth() {
        return (float) (20
                * (1
                        + maxHealth.saved.values().stream()
                                .mapToDouble(share -> share)
                                .sum()));
    }

    public void setHealth(float health) {
        this.health = Math.min(health, getMaxHealth());
    }

    public ItemStack getActiveItem() {
        return mainHand;
    }

    public ItemStack getItemBySlot(EquipmentSlot slot) {
        return head;
    }

    public boolean canBeSeenAsEnemy() {
        return !invulnerable && !spectator && isAlive();
    }

    public boolean isSleeping() {
        return sleeping;
    }

    public void stopSleeping() {
        sleeping = false;
    }
}
