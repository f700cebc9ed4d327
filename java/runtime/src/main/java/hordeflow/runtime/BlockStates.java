package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.host.HostLog;
import hordeflow.runtime.wire.Aabb;
import hordeflow.runtime.wire.BlockFacts;
import hordeflow.runtime.wire.Fluid;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.StateIdAndBlockFacts;
import hordeflow.runtime.wire.Vec3;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.lang.System.Logger.Level;

/**
 * Holds the facts of every block state seen so far. The engine is sent a state's facts no later than the first
 * observation that uses the state.
 */
final class BlockStates {
    private static final float UNBREAKABLE_HARDNESS = -1;

    private final Int2ObjectOpenHashMap<BlockFacts> known = new Int2ObjectOpenHashMap<>();
    private final IntOpenHashSet loggedFailures = new IntOpenHashSet();
    private final HostLevel<?> level;
    private final Outbox outbox;
    private final HostLog log;
    private long sendsAtLastReload = -1;

    BlockStates(HostLevel<?> level, Outbox outbox, HostLog log) {
        this.level = level;
        this.outbox = outbox;
        this.log = log;
    }

    void register(int state) {
        if (!known.containsKey(state)) {
            describe(state);
        }
    }

    BlockFacts facts(int state) {
        register(state);
        return known.get(state);
    }

    /**
     * Returns true if a change from one state to the other only reshapes the block. A fluid that changes its level
     * is not reshaped: that is how a flood spreads through a stream, and how it makes a new source.
     */
    boolean haveSameBlockAndFluid(int first, int second) {
        BlockFacts one = facts(first);
        BlockFacts other = facts(second);
        boolean isLiquid = one.fluid != Fluid.NONE && one.name.contains("[level=");
        return !isLiquid && one.fluid == other.fluid && haveSameBlockId(one.name, other.name);
    }

    private static boolean haveSameBlockId(String stateName, String otherStateName) {
        int length = blockIdLength(stateName);
        return length == blockIdLength(otherStateName) && stateName.regionMatches(0, otherStateName, 0, length);
    }

    private static int blockIdLength(String stateName) {
        int properties = stateName.indexOf('[');
        return properties < 0 ? stateName.length() : properties;
    }

    /**
     * Returns true until the engine has been sent the last reload of tags, which may forbid edits that it has ordered.
     */
    boolean hasUnsentChanges() {
        return sendsAtLastReload == outbox.sends();
    }

    void describeAgain() {
        sendsAtLastReload = outbox.sends();
        for (int state : known.keySet().toIntArray()) {
            describe(state);
        }
    }

    private void describe(int state) {
        BlockFacts facts = new BlockFacts();
        facts.speedFactor = 1;
        facts.jumpFactor = 1;
        facts.replaceable = true;
        try {
            facts.name = level.nameOf(state);
            level.describe(state, facts);
            sanitize(facts);
        } catch (Exception fault) {
            boolean isFirstFailure = loggedFailures.add(state);
            if (isFirstFailure) {
                log.log(
                        Level.WARNING,
                        "Block state %d cannot be described (%s), so zombies take it for an unbreakable cube."
                                .formatted(state, fault));
            }
            facts = unbreakableCube(facts.name);
        }
        known.put(state, facts);
        StateIdAndBlockFacts row = outbox.draft().states.add();
        row.stateId = state;
        row.blockFacts.set(facts);
    }

    /** Corrects the hardness, and throws if any other fact is one that the library would refuse. */
    private static void sanitize(BlockFacts facts) {
        // Some mods say "unbreakable" with an infinite hardness.
        if (!Float.isFinite(facts.hardness)) {
            facts.hardness = UNBREAKABLE_HARDNESS;
        }
        boolean hasFiniteFactors = Float.isFinite(facts.speedFactor + facts.jumpFactor);
        boolean isShapeInRange = facts.maxOffset <= Limits.MAX_SHAPE
                && facts.boxes.stream().allMatch(box -> isInRange(box.min) && isInRange(box.max));
        if (!hasFiniteFactors || !isShapeInRange) {
            throw new IllegalArgumentException("its shape or its speed factor is out of range");
        }
    }

    private static boolean isInRange(Vec3 corner) {
        return Math.max(Math.abs(corner.x), Math.max(Math.abs(corner.y), Math.abs(corner.z))) <= Limits.MAX_SHAPE;
    }

    private static BlockFacts unbreakableCube(String name) {
        BlockFacts facts = new BlockFacts();
        facts.name = name;
        Aabb cube = facts.boxes.add();
        cube.max.set(1, 1, 1);
        facts.hardness = UNBREAKABLE_HARDNESS;
        facts.speedFactor = 1;
        facts.jumpFactor = 1;
        return facts;
    }
}
