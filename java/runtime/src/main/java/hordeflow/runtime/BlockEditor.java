package hordeflow.runtime;

import hordeflow.runtime.host.HostLevel;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.BlockFacts;
import hordeflow.runtime.wire.Cell;
import hordeflow.runtime.wire.Edit;
import hordeflow.runtime.wire.EditKind;
import hordeflow.runtime.wire.EditOutcome;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Rows;
import hordeflow.runtime.wire.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Changes to blocks. Each is checked against the live world, and ends in exactly one outcome. */
final class BlockEditor<Z extends HostZombie<P>, P extends HostPrey> {
    /** The game's tolerance for boxes that only touch. */
    private static final double TOUCH = 1e-7;

    /** What an empty container saves. Anything else counts as its contents, a mod's data too. */
    private static final Set<String> TIMERS = Set.of(
            "cooking_time_spent",
            "cooking_total_time",
            "lit_time_remaining",
            "lit_total_time",
            "speed_multiplier",
            "TransferCooldown");

    private static final class Pillar {
        final Edit edit = new Edit();
        int optionsVersion;
        int ticksLeft = Limits.PILLAR_TIMEOUT_TICKS;
        boolean launched;
    }

    private final List<Pillar> pillars = new ArrayList<>();
    private final Cell neighbour = new Cell();
    private final HostLevel<Z> level;
    private final Stepper stepper;
    private final Roster<Z, P> roster;
    private final Terrain terrain;
    private final BlockStates states;
    private final ProtectedAreas protection;
    private final ClaimMap claims;
    private final Repairs repairs;
    private final CauseTracker causes;
    private final Outbox outbox;
    private final Occupants occupants;

    BlockEditor(
            HostLevel<Z> level,
            Stepper stepper,
            Roster<Z, P> roster,
            Terrain terrain,
            BlockStates states,
            ProtectedAreas protection,
            ClaimMap claims,
            Repairs repairs,
            CauseTracker causes,
            Outbox outbox) {
        this.level = level;
        this.stepper = stepper;
        this.roster = roster;
        this.terrain = terrain;
        this.states = states;
        this.protection = protection;
        this.claims = claims;
        this.repairs = repairs;
        this.causes = causes;
        this.outbox = outbox;
        occupants = new Occupants(level, states);
    }

    void make(Rows<Edit> edits) {
        for (int i = 0; i < edits.size(); i++) {
            Edit edit = edits.get(i);
            Verdict.Tag objection = objection(edit, stepper.ordersVersion());
            if (objection != null) {
                report(edit.at, objection);
            } else if (edit.kind.tag == EditKind.Tag.PILLAR) {
                Pillar pillar = new Pillar();
                pillar.edit.set(edit);
                pillar.optionsVersion = stepper.ordersVersion();
                pillars.add(pillar);
            } else {
                report(edit.at, change(edit));
            }
        }
    }

    void launchPillars() {
        for (int i = 0; i < pillars.size(); i++) {
            Pillar pillar = pillars.get(i);
            Z zombie = roster.zombie(pillar.edit.kind.by);
            if (!pillar.launched && zombie != null && zombie.onGround()) {
                pillar.launched = true;
                zombie.setVelocity(zombie.velocityX(), pillar.edit.kind.power, zombie.velocityZ());
            }
        }
    }

    void finishPillars() {
        pillars.removeIf(this::finish);
    }

    private boolean finish(Pillar pillar) {
        Edit edit = pillar.edit;
        Verdict.Tag verdict = objection(edit, pillar.optionsVersion);
        if (verdict == null) {
            Z zombie = roster.zombie(edit.kind.by);
            boolean above = pillar.launched && zombie != null && zombie.y() >= edit.at.y + 1 - TOUCH;
            verdict = above ? change(edit) : Verdict.Tag.MISSED;
            if (verdict == Verdict.Tag.MISSED && --pillar.ticksLeft > 0) {
                return false;
            }
        }
        report(edit.at, verdict);
        return true;
    }

    /** Why an edit may not be made now, or null. */
    private Verdict.@Nullable Tag objection(Edit edit, int optionsVersion) {
        Cell at = edit.at;
        int state = repairs.editableState(at);
        if (state == HostLevel.UNLOADED) {
            return terrain.inLevel(at.y) ? Verdict.Tag.MISSED : Verdict.Tag.REFUSED;
        }
        BlockFacts facts = states.facts(state);
        boolean placing = edit.kind.tag == EditKind.Tag.PLACE || edit.kind.tag == EditKind.Tag.PILLAR;
        if (placing ? !facts.replaceable : state != edit.expect) {
            // In case the engine missed the change.
            terrain.blockChanged(at.x, at.y, at.z);
            return Verdict.Tag.STALE;
        }
        if (edit.kind.tag == EditKind.Tag.EXPIRE) {
            return causes.hasUnseenChange(at) ? Verdict.Tag.STALE : null;
        }
        Z zombie = roster.zombie(edit.kind.by);
        // An order made under other options or tags might be one that they now forbid.
        if (zombie == null
                || (!placing && states.hasUnsentChanges())
                || optionsVersion != stepper.optionsVersion()
                || !DrivenZombie.within(zombie, at.x + 0.5, at.y - 0.5, at.z + 0.5, Limits.EDIT_REACH)) {
            return Verdict.Tag.MISSED;
        }
        boolean allowed = level.griefing() && unclaimed(at) && (placing || (breakable(at, facts) && !spared(edit)));
        if (!allowed) {
            return Verdict.Tag.REFUSED;
        }
        if (placing || !edit.kind.sparesDecorations) {
            return null;
        }
        if (!occupants.areKnown(at)) {
            return Verdict.Tag.MISSED;
        }
        return wouldDropDecoration(at, facts) ? Verdict.Tag.REFUSED : null;
    }

    /** A break takes with it the other half of a door, a door that stands on the block, and the sand above. */
    private boolean wouldDropDecoration(Cell at, BlockFacts facts) {
        if (isUpperHalf(facts) && level.supportsDecoration(at.x, at.y - 1, at.z)) {
            return true;
        }
        int y = at.y;
        do {
            if (level.supportsDecoration(at.x, y, at.z)) {
                return true;
            }
            y++;
        } while (needsBlockBelow(at.x, y, at.z));
        return false;
    }

    private boolean needsBlockBelow(int x, int y, int z) {
        neighbour.set(x, y, z);
        int state = terrain.stateAt(neighbour);
        if (state == HostLevel.UNLOADED) {
            return false;
        }
        BlockFacts facts = states.facts(state);
        return facts.falls || isUpperHalf(facts) || facts.name.contains("half=lower");
    }

    private boolean unclaimed(Cell at) {
        return !protection.covers(at) && level.mayEdit(at.x, at.y, at.z) && !claims.forbids(at);
    }

    /** The game breaks both halves of a door, so both must be free to break. */
    private boolean breakable(Cell at, BlockFacts facts) {
        boolean upper = isUpperHalf(facts);
        neighbour.set(at.x, upper ? at.y - 1 : at.y + 1, at.z);
        int state = terrain.stateAt(neighbour);
        boolean joined = state != HostLevel.UNLOADED && (upper || isUpperHalf(states.facts(state)));
        return facts.hardness >= 0 && (!joined || unclaimed(neighbour));
    }

    private boolean spared(Edit edit) {
        return edit.kind.onlyIfEmpty && !TIMERS.containsAll(level.dataAt(edit.at.x, edit.at.y, edit.at.z));
    }

    private static boolean isUpperHalf(BlockFacts facts) {
        return facts.name.contains("half=upper");
    }

    private Verdict.Tag change(Edit edit) {
        Cell at = edit.at;
        if (edit.kind.tag == EditKind.Tag.EXPIRE) {
            return verdict(causes.runOrder(at, false, () -> level.removeBlock(at.x, at.y, at.z)));
        }
        Z zombie = roster.zombie(edit.kind.by);
        if (zombie == null) {
            return Verdict.Tag.MISSED;
        }
        if (edit.kind.tag == EditKind.Tag.BREAK) {
            boolean drops = edit.kind.drops;
            return verdict(causes.runOrder(at, drops, () -> level.breakBlock(at.x, at.y, at.z, zombie, drops)));
        }
        if (occupants.occupied(at)) {
            return Verdict.Tag.MISSED;
        }
        return verdict(causes.runOrder(at, false, () -> level.placeBlock(at.x, at.y, at.z, zombie)));
    }

    private static Verdict.Tag verdict(boolean done) {
        return done ? Verdict.Tag.DONE : Verdict.Tag.REFUSED;
    }

    private void report(Cell at, Verdict.Tag verdict) {
        EditOutcome outcome = outbox.draft().outcomes.add();
        outcome.at.set(at);
        outcome.verdict.tag = verdict;
        if (verdict == Verdict.Tag.DONE) {
            outcome.verdict.done = terrain.stateAt(at);
            states.register(outcome.verdict.done);
            terrain.blockChanged(at.x, at.y, at.z);
        }
    }
}
