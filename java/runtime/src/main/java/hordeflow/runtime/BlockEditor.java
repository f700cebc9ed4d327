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
import org.jspecify.annotations.Nullable;

/** Carries out the engine's edits. Each edit is checked against the live world, and ends in exactly one outcome. */
final class BlockEditor<Z extends HostZombie<P>, P extends HostPrey> {
    /** The game treats boxes that overlap by less than this many blocks as only touching. */
    private static final double TOUCH_TOLERANCE = 1e-7;

    /** A pillar block that waits for its zombie to jump clear of the cell. */
    private static final class PillarJump {
        final Edit edit = new Edit();
        int optionsVersion;
        int ticksLeft = Limits.PILLAR_TIMEOUT_TICKS;
        boolean launched;
    }

    private final List<PillarJump> pillars = new ArrayList<>();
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
            Verdict.Tag rejection = rejection(edit, stepper.ordersVersion());
            if (rejection != null) {
                report(edit.at, rejection);
            } else if (edit.kind.tag == EditKind.Tag.PILLAR) {
                PillarJump pillar = new PillarJump();
                pillar.edit.set(edit);
                pillar.optionsVersion = stepper.ordersVersion();
                pillars.add(pillar);
            } else {
                report(edit.at, change(edit));
            }
        }
    }

    /** Makes each waiting zombie jump once it is on the ground. Call it before the zombies move. */
    void launchPillars() {
        for (int i = 0; i < pillars.size(); i++) {
            PillarJump pillar = pillars.get(i);
            Z zombie = roster.zombie(pillar.edit.kind.by);
            if (!pillar.launched && zombie != null && zombie.onGround()) {
                pillar.launched = true;
                zombie.setVelocity(zombie.velocityX(), pillar.edit.kind.power, zombie.velocityZ());
            }
        }
    }

    /** Places the block under each zombie that has jumped clear. Call it after the zombies have moved. */
    void finishPillars() {
        int i = 0;
        while (i < pillars.size()) {
            PillarJump pillar = pillars.get(i);
            Verdict.Tag verdict = advance(pillar);
            if (verdict == null) {
                i++;
            } else {
                report(pillar.edit.at, verdict);
                pillars.remove(i);
            }
        }
    }

    /** Tries to place a pillar's block. Returns the verdict, or null if the jump gets another tick. */
    private Verdict.@Nullable Tag advance(PillarJump pillar) {
        Edit edit = pillar.edit;
        Verdict.Tag rejection = rejection(edit, pillar.optionsVersion);
        if (rejection != null) {
            return rejection;
        }
        Z zombie = roster.zombie(edit.kind.by);
        boolean isClear = pillar.launched && zombie != null && zombie.y() >= edit.at.y + 1 - TOUCH_TOLERANCE;
        Verdict.Tag verdict = isClear ? change(edit) : Verdict.Tag.MISSED;
        if (verdict != Verdict.Tag.MISSED) {
            return verdict;
        }
        pillar.ticksLeft--;
        return pillar.ticksLeft > 0 ? null : Verdict.Tag.MISSED;
    }

    /** Returns the verdict on an edit that may not be made now, or null if it may. */
    private Verdict.@Nullable Tag rejection(Edit edit, int optionsVersion) {
        Cell at = edit.at;
        int state = repairs.editableState(at);
        if (state == HostLevel.UNLOADED) {
            return terrain.inLevel(at.y) ? Verdict.Tag.MISSED : Verdict.Tag.REFUSED;
        }
        BlockFacts facts = states.facts(state);
        boolean isPlacing = edit.kind.tag == EditKind.Tag.PLACE || edit.kind.tag == EditKind.Tag.PILLAR;
        boolean isAsExpected = isPlacing ? facts.replaceable : state == edit.expect;
        if (!isAsExpected) {
            // The engine may have missed the change, so the block is sent again.
            terrain.blockChanged(at.x, at.y, at.z);
            return Verdict.Tag.STALE;
        }
        if (edit.kind.tag == EditKind.Tag.EXPIRE) {
            return causes.hasUnseenChange(at) ? Verdict.Tag.STALE : null;
        }
        // An order that was made under other options or tags might be one that they now forbid.
        boolean haveRulesChanged =
                optionsVersion != stepper.optionsVersion() || (!isPlacing && states.hasUnsentChanges());
        if (haveRulesChanged || !isInReach(edit)) {
            return Verdict.Tag.MISSED;
        }
        if (!level.griefing() || !isUnclaimed(at)) {
            return Verdict.Tag.REFUSED;
        }
        return isPlacing ? null : rejectionOfBreak(edit, facts);
    }

    /** Reach is measured from one block above the zombie's feet to the middle of the block. */
    private boolean isInReach(Edit edit) {
        Z zombie = roster.zombie(edit.kind.by);
        Cell at = edit.at;
        return zombie != null
                && DrivenZombie.isWithinReach(zombie, at.x + 0.5, at.y - 0.5, at.z + 0.5, Limits.EDIT_REACH);
    }

    private Verdict.@Nullable Tag rejectionOfBreak(Edit edit, BlockFacts facts) {
        Cell at = edit.at;
        if (!isBreakable(at, facts) || isSparedForContents(edit)) {
            return Verdict.Tag.REFUSED;
        }
        if (!edit.kind.sparesDecorations) {
            return null;
        }
        if (!occupants.areKnown(at)) {
            return Verdict.Tag.MISSED;
        }
        return wouldDropDecoration(at, facts) ? Verdict.Tag.REFUSED : null;
    }

    /**
     * Returns true if a decoration hangs on the block or on anything that would go with it: the other half of a door, a
     * door that stands on the block, or the sand above.
     */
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

    private boolean isUnclaimed(Cell at) {
        return !protection.covers(at) && level.mayEdit(at.x, at.y, at.z) && !claims.forbids(at);
    }

    /** The game breaks both halves of a door, so both must be free to break. */
    private boolean isBreakable(Cell at, BlockFacts facts) {
        boolean isUpper = isUpperHalf(facts);
        neighbour.set(at.x, isUpper ? at.y - 1 : at.y + 1, at.z);
        int state = terrain.stateAt(neighbour);
        boolean hasOtherHalf = state != HostLevel.UNLOADED && (isUpper || isUpperHalf(states.facts(state)));
        return facts.hardness >= 0 && (!hasOtherHalf || isUnclaimed(neighbour));
    }

    private boolean isSparedForContents(Edit edit) {
        Cell at = edit.at;
        return edit.kind.onlyIfEmpty && !Limits.EMPTY_CONTAINER_KEYS.containsAll(level.dataAt(at.x, at.y, at.z));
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
