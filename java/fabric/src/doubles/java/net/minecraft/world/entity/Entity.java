package net.minecraft.world.entity;

import doubles.SavedMob;
import doubles.Tags;
import doubles.version.VersionedEntity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import net.fabricmc.fabric.api.attachment.v1.AttachmentTarget;
import net.fabricmc.fabric.api.attachment.v1.AttachmentType;
import net.minecraft.core.BlockPos;
import net.minecraft.core.TypedInstance;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.tags.FluidTags;
import net.minecraft.tags.TagKey;
import net.minecraft.world.Nameable;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.damagesource.DamageSources;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.level.storage.TagValueOutput;
import net.minecraft.world.level.storage.ValueOutput;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.scores.PlayerTeam;

public abstract class Entity extends VersionedEntity
        implements Nameable, TypedInstance<EntityType<?>>, AttachmentTarget {
    private static int lastId;

    public final Map<AttachmentType<?>, Object> attachments = new HashMap<>();
    public int id = nextId();
    public int tickCount;
    public boolean needsSync;
    public boolean named;
    public boolean burning;
    public boolean seated;
    public boolean ridden;
    public boolean removed;
    public UUID uuid = UUID.randomUUID();
    public PlayerTeam team;
    public boolean sneaking;
    public boolean invisible;
    public float headYaw;
    public boolean spectator;
    public float height = 1.95f;
    public double fallDistance;

    protected boolean onGround = true;

    private final EntityType<?> type;
    private final Level level;
    private final Set<String> tags = new HashSet<>();
    private Vec3 position = new Vec3(0, 0, 0);
    private Vec3 velocity = new Vec3(0, 0, 0);

    protected Entity(EntityType<?> type, Level level) {
        this.type = type;
        this.level = level;
    }

    private static int nextId() {
        return ++lastId;
    }

    public void tick() {
        tickCount++;
        setHurtCooldown(Math.max(0, hurtCooldown() - 1));
    }

    public AABB box() {
        return new AABB(getX(), getY(), getZ(), getX(), getY() + height, getZ()).widened(getBbWidth() / 2);
    }

    public abstract boolean hurtServer(ServerLevel level, DamageSource source, float damage);

    public abstract boolean isAlive();

    public int getId() {
        return id;
    }

    public Level level() {
        return level;
    }

    public final double getX() {
        return position.x;
    }

    public final double getY() {
        return position.y;
    }

    public final double getZ() {
        return position.z;
    }

    public void setPos(double x, double y, double z) {
        position = new Vec3(x, y, z);
    }

    public Vec3 getDeltaMovement() {
        return velocity;
    }

    public void setDeltaMovement(double x, double y, double z) {
        velocity = new Vec3(x, y, z);
    }

    public float getYHeadRot() {
        return headYaw;
    }

    public boolean isInvisible() {
        return invisible;
    }

    public float getYRot() {
        return 0;
    }

    public final float getBbWidth() {
        return 0.6f;
    }

    public final float getBbHeight() {
        return height;
    }

    public final float getEyeHeight() {
        return height * 0.9f;
    }

    public boolean onGround() {
        return onGround;
    }

    public boolean isInWater() {
        return fluidAt(0).is(FluidTags.WATER);
    }

    public boolean isEyeInFluid(TagKey<net.minecraft.world.level.material.Fluid> tag) {
        return fluidAt(getEyeHeight()).is(tag);
    }

    public void resetFallDistance() {
        fallDistance = 0;
    }

    public boolean isOnFire() {
        return burning;
    }

    public boolean isPassenger() {
        return seated;
    }

    public boolean hasCustomName() {
        return named;
    }

    public boolean isSteppingCarefully() {
        return sneaking;
    }

    public boolean isSpectator() {
        return spectator;
    }

    public DamageSources damageSources() {
        return new DamageSources();
    }

    public boolean addTag(String tag) {
        return tags.add(tag);
    }

    public Set<String> entityTags() {
        return tags;
    }

    @Override
    public String getPlainTextName() {
        return type.name;
    }

    @Override
    public boolean is(TagKey<EntityType<?>> tag) {
        return Tags.holds(tag.name(), type.name);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <A> A getAttached(AttachmentType<A> key) {
        return (A) attachments.get(key);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <A> A setAttached(AttachmentType<A> key, A value) {
        return (A) (value == null ? attachments.remove(key) : attachments.put(key, value));
    }

    private FluidState fluidAt(double lift) {
        BlockPos at = new BlockPos((int) Math.floor(getX()), (int) Math.floor(getY() + lift), (int) Math.floor(getZ()));
        LevelChunk chunk = level.chunks.getChunkNow(at.getX() >> 4, at.getZ() >> 4);
        return chunk == null ? new FluidState("") : chunk.getBlockState(at).getFluidState();
    }

    public UUID getUUID() {
        return uuid;
    }

    public void snapTo(double x, double y, double z) {
        setPos(x, y, z);
    }

    public boolean removeTag(String tag) {
        return tags.remove(tag);
    }

    public boolean isVehicle() {
        return ridden;
    }

    public final boolean startRiding(Entity vehicle) {
        seated = true;
        vehicle.ridden = true;
        return true;
    }

    public void stopRiding() {
        seated = false;
    }

    public final boolean isRemoved() {
        return removed;
    }

    public final void discard() {
        removed = true;
        ((ServerLevel) level).discarded.add((Mob) this);
        ((ServerLevel) level).remove(this);
    }

    public boolean save(ValueOutput output) {
        SavedMob.write((Mob) this, ((TagValueOutput) output).buildResult().values);
        return !removed && !seated;
    }

    public PlayerTeam getTeam() {
        return team;
    }

    public String getScoreboardName() {
        return uuid.toString();
    }

    public final AABB getBoundingBox() {
        return box();
    }

    /** Whether the game counts it as in the way of a block. */
    public boolean blocksBuilding() {
        return !spectator;
    }
}
