package hordeflow.fabric.host;

import hordeflow.fabric.version.GameVersion;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.host.TickGate;
import hordeflow.runtime.wire.Limits;
import java.lang.ref.WeakReference;
import java.util.EnumSet;
import java.util.Objects;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.sounds.SoundSource;
import net.minecraft.tags.FluidTags;
import net.minecraft.world.Difficulty;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.GoalSelector;
import net.minecraft.world.entity.monster.zombie.ZombieVillager;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.phys.Vec3;
import org.jspecify.annotations.Nullable;

/** Wraps a mob in the tag {@code hordeflow:hunters}. This class sets nothing on the mob that the game saves. */
public final class GameZombie extends GameActor implements HostZombie<GamePrey> {
    /** The horde leaves a mob with this tag alone. It is an entity tag, of the kind that {@code /tag} sets. */
    public static final String VANILLA_TAG = "hordeflow.vanilla";

    /** This goal priority comes after the goals that fight, and before the goals that only turn a zombie's head. */
    private static final int NO_STARING_PRIORITY = 7;

    /** A mob that the engine has not observed for this long picks its own targets again. */
    private static final int OBSERVATION_TIMEOUT_TICKS = 30;

    private static final float HIT_SOUND_VOLUME = 0.8f;
    private static final float HIT_SOUND_PITCH = 0.7f;

    private final Mob mob;
    private final BiteGoal bite;
    private @Nullable LivingEntity prey;
    private @Nullable NoPushTeam noPush;
    private @Nullable TickGate gate;
    private boolean driven;
    private boolean hasPrey;
    private long noDespawnUntilTick;
    private int assignedPreyId = NOBODY;
    private WeakReference<Entity> assignedPrey = new WeakReference<>(null);
    private int observedUntilAge;
    private int lastHurtTimestamp = -1;

    /** Only the mixin calls this constructor. All other code calls {@link #of}. */
    public GameZombie(Mob mob, GoalSelector goals, GoalSelector targetGoals) {
        super(mob);
        this.mob = mob;
        bite = new BiteGoal(mob);
        goals.addGoal(0, bite);
        goals.addGoal(0, new HoldGoal(() -> driven, EnumSet.of(Goal.Flag.MOVE, Goal.Flag.LOOK)));
        goals.addGoal(
                NO_STARING_PRIORITY,
                new HoldGoal(() -> !driven && leavesSensingToEngine(), EnumSet.of(Goal.Flag.LOOK)));
        targetGoals.addGoal(0, new HoldGoal(this::leavesSensingToEngine, EnumSet.of(Goal.Flag.TARGET)));
    }

    /**
     * Returns whether the mob's own goals for targeting and looking are suppressed. Those goals see in all directions
     * and turn the head to any nearby player, so nobody could creep up on a zombie that kept them. They still run while
     * an undriven mob has an attacker or a target of its own, such as a wolf.
     */
    private boolean leavesSensingToEngine() {
        if (driven) {
            return true;
        }
        boolean recentlyObserved = mob.tickCount < observedUntilAge;
        return recentlyObserved && mob.getTarget() == null && mob.getLastHurtByMob() == null;
    }

    public static GameZombie of(Mob mob) {
        return ((HookedMob) mob).hordeflow$zombie();
    }

    /** Returns the translation key of the reason why the mob stays vanilla, or null if the horde may drive it. */
    public @Nullable String exemption() {
        String reason = exemptionIgnoringSeat();
        return reason == null && mob.isPassenger() ? "hordeflow.exempt.seated" : reason;
    }

    private @Nullable String exemptionIgnoringSeat() {
        if (mob.hasCustomName()) {
            return "hordeflow.exempt.named";
        } else if (mob.isLeashed()) {
            return "hordeflow.exempt.leashed";
        } else if (mob.isNoAi()) {
            return "hordeflow.exempt.no_ai";
        } else if (mob instanceof ZombieVillager villager && villager.isConverting()) {
            return "hordeflow.exempt.cured";
        }
        return mob.entityTags().contains(VANILLA_TAG) ? "hordeflow.exempt.tagged" : null;
    }

    /** Returns whether the mob is kept from despawning. */
    public boolean isKeptFromDespawning() {
        boolean needed = hasPrey || isWaitingForSpectator() || mob.level().getGameTime() < noDespawnUntilTick;
        return needed && !mob.level().getDifficulty().equals(Difficulty.PEACEFUL);
    }

    /** The game does not count a spectator as a nearby player, so a horde that was sent after one would despawn. */
    private boolean isWaitingForSpectator() {
        Entity awaited = assignedPrey.get();
        return awaited != null && awaited.isAlive() && awaited.isSpectator();
    }

    /** Keeps the mob from despawning until its first drive has had time to arrive. */
    void delayDespawning() {
        noDespawnUntilTick = mob.level().getGameTime() + Limits.DRIVE_LIFETIME;
    }

    /** Sends the mob after this prey. From then on, the mob always knows where the prey is. */
    public void hunt(Entity prey) {
        assignedPreyId = prey.getId();
        assignedPrey = new WeakReference<>(prey);
        delayDespawning();
    }

    /** Gives the mob its goals back without calling the game. */
    public void letGo() {
        driven = false;
        hasPrey = false;
        gate = null;
        bite.aimAt(null);
    }

    /** Returns whether the game should leave out the tick that it is about to run for the mob. */
    public boolean skipsTick() {
        return gate != null && gate.skipsTick();
    }

    @Override
    public boolean available() {
        return mob.isAlive() && exemption() == null;
    }

    @Override
    public double velocityX() {
        return mob.getDeltaMovement().x;
    }

    @Override
    public double velocityY() {
        return mob.getDeltaMovement().y;
    }

    @Override
    public double velocityZ() {
        return mob.getDeltaMovement().z;
    }

    @Override
    public float yaw() {
        return mob.getYHeadRot();
    }

    @Override
    public float health() {
        return mob.getHealth();
    }

    @Override
    public int age() {
        return mob.tickCount;
    }

    @Override
    public boolean inWater() {
        return mob.isInWater();
    }

    @Override
    public boolean eyesInWater() {
        return mob.isEyeInFluid(FluidTags.WATER);
    }

    @Override
    public int takeProvoker() {
        LivingEntity attacker = mob.getLastHurtByMob();
        if (attacker != null && mob.getLastHurtByMobTimestamp() != lastHurtTimestamp) {
            lastHurtTimestamp = mob.getLastHurtByMobTimestamp();
            return attacker.getId();
        }
        LivingEntity target = driven ? null : mob.getTarget();
        return target == null ? NOBODY : target.getId();
    }

    @Override
    public void noteObserved() {
        observedUntilAge = mob.tickCount + OBSERVATION_TIMEOUT_TICKS;
    }

    @Override
    public void useOwnSenses() {
        observedUntilAge = 0;
    }

    @Override
    public int hunting() {
        return assignedPreyId;
    }

    @Override
    public void setDriven(boolean driven) {
        if (driven) {
            this.driven = true;
        } else {
            letGo();
        }
    }

    @Override
    public void setTarget(@Nullable GamePrey hunted) {
        prey = hunted == null ? null : hunted.entity;
        bite.aimAt(null);
        // Other mods hook the setter, and expect each call to be a change. The usual getter would hide a spectator.
        // The setter turns a creative player into null, so asking for one would never count as done.
        LivingEntity target = prey instanceof Player player && player.isCreative() ? null : prey;
        if (!Objects.equals(mob.getTargetUnchecked(), target)) {
            mob.setTarget(target);
        }
        // A vanilla path would overwrite the move control, and the game may recompute a stopped path a second later.
        mob.getNavigation().stop();
        mob.setAggressive(prey != null);
        hasPrey = prey != null;
        if (hasPrey) {
            mob.setNoActionTime(0);
        }
        // A jump keeps its heading until the mob lands, and on a ladder it may never land.
        if (mob.onClimbable()) {
            mob.getMoveControl().setWait();
        }
    }

    @Override
    public void steer(double x, double y, double z, double speed) {
        mob.getMoveControl().setWantedPosition(x, y, z, speed);
    }

    @Override
    public void jump() {
        mob.getJumpControl().jump();
    }

    @Override
    public void lookAt(double x, double y, double z) {
        mob.getLookControl().setLookAt(x, y, z);
    }

    @Override
    public void tryBite(GamePrey target) {
        bite.aimAt(target.entity);
    }

    @Override
    public void setVelocity(double x, double y, double z) {
        mob.setDeltaMovement(x, y, z);
        mob.needsSync = true;
    }

    @Override
    public void swingAt(int x, int y, int z) {
        BlockPos at = new BlockPos(x, y, z);
        swing();
        var sound = level().getBlockState(at).getSoundType().getHitSound();
        level().playSound(null, at, sound, SoundSource.HOSTILE, HIT_SOUND_VOLUME, HIT_SOUND_PITCH);
    }

    @Override
    public float gnaw(GamePrey target, float damage) {
        LivingEntity victim = target.entity;
        Vec3 velocity = victim.getDeltaMovement();
        boolean velocityWasDue = GameVersion.isVelocityDue(victim);
        float healthBefore = victim.getHealth() + victim.getAbsorptionAmount();
        victim.hurtServer(level(), new Gnawing(mob), damage);
        victim.setDeltaMovement(velocity.x, velocity.y, velocity.z);
        // If this flag stayed set, the server would send its own velocity to the player, which would stop them dead.
        GameVersion.setVelocityDue(victim, velocityWasDue);
        return Math.max(0, healthBefore - victim.getHealth() - victim.getAbsorptionAmount());
    }

    @Override
    public void drown(float damage) {
        mob.hurtServer(level(), mob.damageSources().drown(), damage);
    }

    @Override
    public boolean fitsAt(double x, double y, double z) {
        return level().noCollision(mob, box(x, y, z, width(), height()));
    }

    @Override
    public void perchAt(double x, double y, double z) {
        mob.setPos(x, y, z);
        mob.resetFallDistance();
        setVelocity(0, 0, 0);
    }

    @Override
    public void setClinging(boolean clinging) {
        ClingFlag flag = new ClingFlag(id(), clinging);
        flag.applyTo(mob);
        flag.broadcast(level());
        if (noPush != null) {
            noPush.remove();
        }
        noPush = null;
        if (clinging && prey instanceof ServerPlayer player) {
            noPush = NoPushTeam.create(player, mob);
        }
    }

    @Override
    public void setResting(@Nullable TickGate gate) {
        this.gate = gate;
    }

    /** The damage cooldown runs down in the mob's tick, and so does the tick of whoever rides the mob. */
    @Override
    public boolean needsTicks() {
        return mob.isOnFire() || GameVersion.hurtCooldown(mob) > 0 || mob.isVehicle();
    }

    /** After a mob dismounts, the game lets no vehicle pick it up for 60 ticks, which gives it time to walk away. */
    @Override
    public void leaveSeat() {
        if (mob.isPassenger() && exemptionIgnoringSeat() == null) {
            mob.stopRiding();
        }
    }

    void swing() {
        GameVersion.swing(mob);
    }

    private ServerLevel level() {
        return (ServerLevel) mob.level();
    }

    /** A mob attack that difficulty does not scale. Death messages, armour and shields work as usual. */
    private static final class Gnawing extends DamageSource {
        Gnawing(Mob mob) {
            super(mob.damageSources().mobAttack(mob).typeHolder(), mob);
        }

        @Override
        public boolean scalesWithDifficulty() {
            return false;
        }
    }
}
