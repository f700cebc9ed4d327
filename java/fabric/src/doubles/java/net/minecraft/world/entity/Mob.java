package net.minecraft.world.entity;

import java.util.Optional;
import java.util.Random;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.Difficulty;
import net.minecraft.world.entity.ai.control.JumpControl;
import net.minecraft.world.entity.ai.control.LookControl;
import net.minecraft.world.entity.ai.control.MoveControl;
import net.minecraft.world.entity.ai.goal.Goal;
import net.minecraft.world.entity.ai.goal.GoalSelector;
import net.minecraft.world.entity.ai.navigation.PathNavigation;
import net.minecraft.world.entity.monster.zombie.ZombifiedPiglin;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.Level;

/** Walks, jumps and falls with the game's numbers, among whole blocks. Nothing pushes it. */
@SuppressWarnings("this-escape") // Its goals run only once it ticks.
public abstract class Mob extends LivingEntity implements Leashable {
    private static final double SPEED = 0.23;

    /** Stand for the goals that the game gives it, and never leave to chance what those do. */
    public final Goal ownMovement = GoalSelector.always(Goal.Flag.MOVE, () -> {}, () -> {});

    public final Goal ownTargeting = GoalSelector.always(Goal.Flag.TARGET, this::pickTarget, this::dropPickedTarget);
    public final Goal ownStaring = GoalSelector.always(Goal.Flag.LOOK, this::stareAtPlayer, () -> {});
    public boolean noAi;
    public boolean leashed;
    public boolean persistent;
    public boolean traded;
    public String gear = "";
    public boolean aggressive;
    /** It ticks once in this many ticks, as under another mod's activation range. */
    public int throttle = 1;

    protected final GoalSelector goalSelector = new GoalSelector();
    protected final GoalSelector targetSelector = new GoalSelector();

    private final PathNavigation navigation = new PathNavigation();
    private final MoveControl<Mob> move = new MoveControl<>();
    private final JumpControl jump = new JumpControl();
    private final LookControl look = new LookControl();
    private final Random luck = new Random(1);
    private LivingEntity target;
    private boolean picked;
    private boolean loots = true;

    protected Mob(EntityType<?> type, Level level) {
        super(type, level);
        goalSelector.addGoal(7, ownMovement);
        goalSelector.addGoal(8, ownStaring);
        targetSelector.addGoal(2, ownTargeting);
    }

    public int goalCount() {
        return goalSelector.size() + targetSelector.size();
    }

    @Override
    public void tick() {
        if (level().getGameTime() % throttle != 0) {
            return;
        }
        checkDespawn();
        super.tick();
        if ((tickCount + getId()) % 2 == 0 || tickCount <= 1) {
            targetSelector.tick();
            goalSelector.tick();
        } else {
            targetSelector.tickRunningGoals(false);
            goalSelector.tickRunningGoals(false);
        }
        navigation.tick(level().getGameTime(), move);
        look.turnHead(this, move.wanted);
        travel();
    }

    /** All round, sneaking or not. */
    private Optional<ServerPlayer> playerInSight(double range) {
        return ((ServerLevel) level())
                .players().stream()
                        .filter(player -> !player.spectator && !player.invisible)
                        .filter(player -> Math.hypot(player.getX() - getX(), player.getZ() - getZ()) <= range
                                && hasLineOfSight(player))
                        .findFirst();
    }

    private void pickTarget() {
        if (getTarget() == null && !(this instanceof ZombifiedPiglin)) {
            setTarget(playerInSight(35).orElse(null));
            picked = target != null;
        }
    }

    private void dropPickedTarget() {
        if (picked) {
            picked = false;
            setTarget(null);
        }
    }

    private void stareAtPlayer() {
        playerInSight(8).ifPresent(player -> look.setLookAt(player.getX(), player.getY(), player.getZ()));
    }

    private void travel() {
        double x = getDeltaMovement().x;
        double y = getDeltaMovement().y;
        double z = getDeltaMovement().z;
        if (move.wanted != null) {
            double distance = Math.max(1e-6, Math.hypot(move.wanted.x - getX(), move.wanted.z - getZ()));
            double push = SPEED * move.speed * (onGround ? SPEED * move.speed : 0.02) / distance;
            x += push * (move.wanted.x - getX());
            z += push * (move.wanted.z - getZ());
            jump.held |= move.wanted.y - getY() > 0.6 && distance < 1;
        }
        y = jump.held && onGround ? Math.max(y, 0.42) : y;
        move.wanted = null;
        jump.held = false;
        double drag = onGround ? 0.546 : 0.91;
        boolean stoppedY = !slide(0, y, 0);
        onGround = stoppedY && y < 0;
        fallDistance = onGround ? 0 : fallDistance - Math.min(y, 0);
        setDeltaMovement(
                slide(x, 0, 0) ? x * drag : 0, ((stoppedY ? 0 : y) - 0.08) * 0.98, slide(0, 0, z) ? z * drag : 0);
    }

    /** Moves as far as it can that way, and returns whether that was all of it. */
    private boolean slide(double x, double y, double z) {
        if (level().noCollision(box().moved(x, y, z))) {
            setPos(getX() + x, getY() + y, getZ() + z);
            return true;
        }
        for (double share = 0.5; share > 1e-7; share /= 2) {
            if (level().noCollision(box().moved(x * share, y * share, z * share))) {
                setPos(getX() + x * share, getY() + y * share, getZ() + z * share);
            }
        }
        if (y < 0) {
            setPos(getX(), Math.rint(getY() * 16) / 16, getZ());
        }
        return false;
    }

    public void checkDespawn() {
        double nearest = level().entities.stream()
                .filter(entity -> entity instanceof Player && !entity.isSpectator())
                .mapToDouble(player ->
                        Math.hypot(Math.hypot(player.getX() - getX(), player.getZ() - getZ()), player.getY() - getY()))
                .min()
                .orElse(0);
        noActionTime = persistent || isPassenger() || leashed || nearest < 32 ? 0 : noActionTime + 1;
        boolean far = noActionTime > 0 && (nearest > 128 || (noActionTime > 600 && luck.nextInt(800) == 0));
        if ((far && removeWhenFarAway(nearest * nearest)) || level().getDifficulty() == Difficulty.PEACEFUL) {
            health = 0;
            ((ServerLevel) level()).remove(this);
        }
    }

    public boolean doHurtTarget(ServerLevel level, Entity victim) {
        return victim.hurtServer(level, damageSources().mobAttack(this), 3);
    }

    public boolean isWithinMeleeAttackRange(LivingEntity victim) {
        return mainHand.spear ? isWithin(2.25, victim) && !isWithin(1, victim) : isWithin(0.828286, victim);
    }

    private boolean isWithin(double reach, LivingEntity victim) {
        return box().widened(reach).intersects(victim.box());
    }

    public LivingEntity getTarget() {
        return valid(target);
    }

    public LivingEntity getTargetUnchecked() {
        return target;
    }

    private static LivingEntity valid(LivingEntity target) {
        return target == null || target.canBeSeenAsEnemy() ? target : null;
    }

    public int timesTargetWasSet;

    public void setTarget(LivingEntity target) {
        timesTargetWasSet++;
        this.target = valid(target);
    }

    public void setAggressive(boolean aggressive) {
        this.aggressive = aggressive;
    }

    public PathNavigation getNavigation() {
        return navigation;
    }

    public MoveControl<Mob> getMoveControl() {
        return move;
    }

    public JumpControl getJumpControl() {
        return jump;
    }

    public LookControl getLookControl() {
        return look;
    }

    public boolean isNoAi() {
        return noAi;
    }

    @Override
    public boolean isLeashed() {
        return leashed;
    }

    public boolean isPersistenceRequired() {
        return persistent;
    }

    public void setPersistenceRequired() {
        persistent = true;
    }

    public boolean removeWhenFarAway(double distanceSquared) {
        return !traded;
    }

    public boolean canPickUpLoot() {
        return loots;
    }

    public void setCanPickUpLoot(boolean loots) {
        this.loots = loots;
    }
}
