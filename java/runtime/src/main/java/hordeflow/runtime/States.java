package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.host.HostLog;
import hordeflow.runtime.wire.Aabb;
import hordeflow.runtime.wire.BlockTraits;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.StateIdAndBlockTraits;
import hordeflow.runtime.wire.StateName;
import hordeflow.runtime.wire.Vec3;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.lang.System.Logger.Level;

/** The traits of the block states met so far. The engine is told of each before it can see it. */
final class States {
    private final Int2ObjectOpenHashMap<BlockTraits> known = new Int2ObjectOpenHashMap<>();
    private final IntOpenHashSet logged = new IntOpenHashSet();
    private final HostLevel<?> level;
    private final Outbox outbox;
    private final HostLog log;

    States(HostLevel<?> level, Outbox outbox, HostLog log) {
        this.level = level;
        this.outbox = outbox;
        this.log = log;
    }

    void meet(int state) {
        if (!known.containsKey(state)) {
            describe(state);
        }
    }

    BlockTraits traits(int state) {
        meet(state);
        return known.get(state);
    }

    void describeAgain() {
        for (int state : known.keySet().toIntArray()) {
            describe(state);
        }
    }

    private void describe(int state) {
        BlockTraits traits = new BlockTraits();
        traits.pace = 1;
        traits.replaceable = true;
        try {
            String name = level.nameOf(state);
            StateName named = outbox.draft().ledger.names.add();
            named.state = state;
            named.name = name;
            level.describe(state, traits);
            check(traits);
        } catch (RuntimeException fault) {
            if (logged.add(state)) {
                log.log(
                        Level.WARNING,
                        "Block state %d cannot be described (%s), so zombies take it for an unbreakable cube."
                                .formatted(state, fault));
            }
            traits = protectedCube();
        }
        known.put(state, traits);
        StateIdAndBlockTraits row = outbox.draft().states.add();
        row.stateId = state;
        row.blockTraits.set(traits);
    }

    private static void check(BlockTraits traits) {
        // Some mods say "unbreakable" with an infinite hardness.
        if (!Float.isFinite(traits.hardness)) {
            traits.hardness = -1;
        }
        if (!Float.isFinite(traits.pace) || !traits.boxes.stream().allMatch(box -> near(box.min) && near(box.max))) {
            throw new IllegalArgumentException("its shape or its speed factor is out of range");
        }
    }

    private static boolean near(Vec3 corner) {
        return Math.max(Math.abs(corner.x), Math.max(Math.abs(corner.y), Math.abs(corner.z))) <= Limits.MAX_SHAPE;
    }

    private static BlockTraits protectedCube() {
        BlockTraits traits = new BlockTraits();
        Aabb cube = traits.boxes.add();
        cube.max.set(1, 1, 1);
        traits.hardness = -1;
        traits.pace = 1;
        traits.isProtected = true;
        return traits;
    }
}
