package net.minecraft.world.entity;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.Set;
import java.util.UUID;
import net.minecraft.core.TypedInstance;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.tags.TagKey;
import net.minecraft.world.Nameable;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.damagesource.DamageSources;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.storage.ValueOutput;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.scores.PlayerTeam;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public abstract class Entity implements Nameable, TypedInstance<EntityType<?>> {
    @Seen(line = 247)
    public int tickCount;

    @Seen(line = 274)
    public boolean needsSync;

    @Seen(line = 337)
    public native boolean isSpectator();

    @Seen(line = 381)
    public native int getId();

    @Seen(line = 393)
    public native Set<String> entityTags();

    @Seen(line = 397)
    public native boolean addTag(String tag);

    @Seen(line = 401)
    public native boolean removeTag(String tag);

    @Seen(line = 410)
    public final native void discard();

    @Seen(line = 472)
    public native void setPos(double x, double y, double z);

    @Seen(line = 708)
    public native boolean onGround();

    @Seen(line = 1597)
    public native boolean isInWater();

    @Seen(line = 1739)
    public native boolean isEyeInFluid(TagKey<Fluid> type);

    @Seen(line = 1796)
    public native void snapTo(double x, double y, double z);

    @Seen(line = 1937)
    public abstract boolean hurtServer(ServerLevel level, DamageSource source, float damage);

    @Seen(line = 2069)
    public native boolean save(ValueOutput output);

    @Seen(line = 2245)
    public native boolean isAlive();

    @Seen(line = 2420)
    public final native boolean startRiding(Entity entity);

    @Seen(line = 2490)
    public native void stopRiding();

    @Seen(line = 2661)
    public native boolean isOnFire();

    @Seen(line = 2666)
    public native boolean isPassenger();

    @Seen(line = 2670)
    public native boolean isVehicle();

    @Seen(line = 2690)
    public native boolean isSteppingCarefully();

    @Seen(line = 2767)
    public native @Nullable PlayerTeam getTeam();

    @Seen(line = 2905)
    public native void resetFallDistance();

    @Seen(line = 3262)
    public native UUID getUUID();

    @Seen(line = 3271)
    public native String getScoreboardName();

    @Seen(line = 3303)
    public native boolean hasCustomName();

    @Seen(line = 3464)
    public final native float getEyeHeight();

    @Seen(line = 3689)
    public final native float getBbWidth();

    @Seen(line = 3693)
    public final native float getBbHeight();

    @Seen(line = 3735)
    public native Vec3 getDeltaMovement();

    @Seen(line = 3751)
    public native void setDeltaMovement(double xd, double yd, double zd);

    @Seen(line = 3759)
    public final native double getX();

    @Seen(line = 3775)
    public final native double getY();

    @Seen(line = 3799)
    public final native double getZ();

    @Seen(line = 2747)
    public native boolean isInvisible();

    @Seen(line = 2969)
    public native float getYHeadRot();

    @Seen(line = 3887)
    public native float getYRot();

    @Seen(line = 3928)
    public final native boolean isRemoved();

    @Seen(line = 3983)
    public native Level level();

    @Seen(line = 3991)
    public native DamageSources damageSources();

    @Seen(line = 3452)
    public final native AABB getBoundingBox();
}
