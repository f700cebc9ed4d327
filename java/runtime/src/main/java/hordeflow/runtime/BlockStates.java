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

/** The facts of the block states seen so far. The engine is told of each before it can see it. */
final class BlockStates {
    private final Int2ObjectOpenHashMap<BlockFacts> known = new Int2ObjectOpenHashMap<>();
    private final IntOpenHashSet logged = new IntOpenHashSet();
    private final HostLevel<?> level;
    private final Outbox outbox;
    private final HostLog log;
    private long changedIn = -1;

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
     * Whether a change from one state to the other only reshapes the block. A fluid that changes its level is not
     * reshaped: that is how a flood spreads through a stream, and how it makes a new source.
     */
    boolean haveSameBlockAndFluid(int first, int second) {
        BlockFacts one = facts(first);
        BlockFacts other = facts(second);
        int length = blockIdLength(one.name);
        boolean isLiquid = one.fluid != Fluid.NONE && one.name.contains("[level=");
        return !isLiquid
                && one.fluid == other.fluid
                && length == blockIdLength(other.name)
                && one.name.regionMatches(0, other.name, 0, length);
    }

    private static int blockIdLength(String stateName) {
        int properties = stateName.indexOf('[');
        return properties < 0 ? stateName.length() : properties;
    }

    /** Whether the engine has yet to hear of a reload of tags, which may forbid what it has ordered. */
    boolean hasUnsentChanges() {
        return changedIn == outbox.sends();
    }

    void describeAgain() {
        changedIn = outbox.sends();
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
            check(facts);
        } catch (Exception fault) {
            if (logged.add(state)) {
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

    private static void check(BlockFacts facts) {
        // Some mods say "unbreakable" with an infinite hardness.
        if (!Float.isFinite(facts.hardness)) {
            facts.hardness = -1;
        }
        if (!Float.isFinite(facts.speedFactor + facts.jumpFactor)
                || !(facts.maxOffset <= Limits.MAX_SHAPE)
                || !facts.boxes.stream().allMatch(box -> near(box.min) && near(box.max))) {
            throw new IllegalArgumentException("its shape or its speed factor is out of range");
        }
    }

    private static boolean near(Vec3 corner) {
        return Math.max(Math.abs(corner.x), Math.max(Math.abs(corner.y), Math.abs(corner.z))) <= Limits.MAX_SHAPE;
    }

    private static BlockFacts unbreakableCube(String name) {
        BlockFacts facts = new BlockFacts();
        facts.name = name;
        Aabb cube = facts.boxes.add();
        cube.max.set(1, 1, 1);
        facts.hardness = -1;
        facts.speedFactor = 1;
        facts.jumpFactor = 1;
        return facts;
    }
}
