package hordeflow.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import hordeflow.runtime.wire.Aabb;
import hordeflow.runtime.wire.Cause;
import hordeflow.runtime.wire.Edit;
import hordeflow.runtime.wire.EditKind;
import hordeflow.runtime.wire.Limits;
import hordeflow.runtime.wire.Refund;
import hordeflow.runtime.wire.TrackedChange;
import hordeflow.runtime.wire.Tracking;
import hordeflow.runtime.wire.TrackingOrder;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests what the runtime tells the ledger, beyond the cases that every host shares. */
class CauseReportsTest extends Scripted {
    private void track(int x, int y, int z, Tracking tracking) {
        TrackingOrder order = orders.ledger.tracking.add();
        order.at.set(x, y, z);
        order.tracking = tracking;
    }

    private List<Cause.Tag> reportedCauses() {
        return seen.ledger.changes.stream().map(change -> change.cause.tag).toList();
    }

    @Test
    void anEditIsReportedWithItsCellAndStatesInTheObservationOfItsOutcome() {
        Edit edit = orders.edits.add();
        edit.at.set(1, 64, 0);
        edit.kind.tag = EditKind.Tag.PLACE;
        edit.kind.by = zombie.id;
        tick();

        TrackedChange change = seen.ledger.changes.getFirst();
        assertEquals(List.of(Cause.Tag.ORDER), reportedCauses());
        assertEquals(List.of(TestWorld.AIR, TestWorld.DIRT), List.of(change.was, change.became));
        assertEquals(List.of(1, 64, 0), List.of(change.cause.order.x, change.cause.order.y, change.cause.order.z));
        assertEquals(1, seen.outcomes.size());
    }

    @Test
    void aBlockThatGetsWetIsNotAReshape() {
        tick();
        driver.causes.runAsPhysics(() -> {
            driver.causes.blockChanging(0, 64, 5, TestWorld.FENCE, TestWorld.JOINED_FENCE);
            driver.causes.blockChanging(0, 64, 6, TestWorld.FENCE, TestWorld.WET_FENCE);
        });
        tick();
        assertEquals(
                List.of(6),
                seen.ledger.changes.stream().map(change -> change.at.z).toList());
    }

    @Test
    void waterThatChangesItsLevelDuringPhysicsIsNotAReshape() {
        tick();
        driver.causes.runAsPhysics(() -> {
            driver.causes.blockChanging(0, 64, 5, TestWorld.DEEP_FLOWING_WATER, TestWorld.WATER_SOURCE);
            driver.causes.blockChanging(0, 64, 9, TestWorld.SHALLOW_FLOWING_WATER, TestWorld.DEEP_FLOWING_WATER);
        });
        tick();

        assertEquals(List.of(Cause.Tag.PHYSICS, Cause.Tag.PHYSICS), reportedCauses());
        assertEquals(
                List.of(TestWorld.WATER_SOURCE, TestWorld.DEEP_FLOWING_WATER),
                seen.ledger.changes.stream().map(change -> change.became).toList());
        // The flood goes on from both cells, so their next fluid ticks follow from the horde too.
        assertEquals(TickRule.RUN_AS_PHYSICS, driver.causes.ruleForTickAt(0, 64, 5));
        assertEquals(TickRule.RUN_AS_PHYSICS, driver.causes.ruleForTickAt(0, 64, 9));
    }

    @Test
    void physicsEndsWhenItsTickThrows() {
        track(5, 64, 0, Tracking.OWN);
        tick();
        assertThrows(
                IllegalStateException.class,
                () -> driver.causes.runAsPhysics(() -> {
                    throw new IllegalStateException("a modded fluid failed");
                }));
        world.set(5, 64, 0, TestWorld.STONE);
        tick();
        assertEquals(List.of(Cause.Tag.OTHER), reportedCauses());
    }

    @Test
    void snowThatNeverCameDoesNotClaimALaterChange() {
        track(5, 64, 0, Tracking.OWN);
        tick();
        driver.startTick(false);
        driver.causes.expectPrecipitationAt(5, 64, 0);
        driver.endTick();
        world.set(5, 64, 0, TestWorld.STONE);
        tick();
        assertEquals(List.of(Cause.Tag.OTHER), reportedCauses());
    }

    @Test
    void aChangeCalmsCellsInOtherSectionsOnEveryAxis() {
        for (int[] at : new int[][] {{1, 63, -1}, {-1, 65, -1}, {-1, 63, 1}, {0, 63, 0}}) {
            track(-1, 63, -1, Tracking.RESUME);
            tick();
            assertEquals(TickRule.RUN_AS_PHYSICS, driver.causes.ruleForTickAt(-1, 64, -1));
            world.set(at[0], at[1], at[2], TestWorld.STONE);
            assertEquals(TickRule.RUN, driver.causes.ruleForTickAt(-1, 64, -1));
        }
    }

    @Test
    void aCellThatIsNoLongerTrackedWithholdsNothing() {
        track(5, 64, 0, Tracking.OWN);
        tick();
        track(5, 64, 0, Tracking.STOP);
        driver.startTick(false);
        assertFalse(driver.causes.withholdsDrops(5, 64, 0, TestWorld.DIRT));
        assertFalse(driver.causes.caresAbout(5, 64, 0));
    }

    @Test
    void aFullListOfChangesEndsTheStartupHold() {
        for (int x = 1; x < Limits.STARTUP_CHANGES; x++) {
            driver.causes.blockChanging(x, 64, 0, TestWorld.AIR, TestWorld.DIRT);
        }
        assertEquals(TickRule.POSTPONE, driver.causes.ruleForTickAt(0, 64, 0));
        driver.causes.blockChanging(0, 64, 0, TestWorld.AIR, TestWorld.DIRT);
        assertEquals(TickRule.RUN, driver.causes.ruleForTickAt(0, 64, 0));
    }

    @Test
    void theStartupHoldEndsWhilePausedAndIfTheEngineNeverAnswers() {
        paused = true;
        isEngineBusy = true;
        tick(Limits.STARTUP_TICKS - 1);
        assertEquals(TickRule.POSTPONE, driver.causes.ruleForFallingBlock());
        tick();
        assertEquals(TickRule.RUN_AS_PHYSICS, driver.causes.ruleForFallingBlock());
        assertEquals(TickRule.RUN, driver.causes.ruleForTickAt(0, 64, 0));
    }

    @Test
    void theLastObservationCarriesEverythingThatWasNotReported() {
        world.set(5, 64, 0, TestWorld.DIRT);
        tick();
        track(5, 64, 0, Tracking.OWN);
        tick();
        world.set(5, 64, 0, TestWorld.FENCE);
        assertTrue(driver.causes.withholdsDrops(5, 64, 0, TestWorld.DIRT));
        driver.players.loggedOut(player);
        driver.abandon();

        assertTrue(seen.ledger.closing);
        assertEquals(TestWorld.FENCE, seen.ledger.changes.getFirst().became);
        assertTrue(seen.states.stream().anyMatch(row -> row.stateId == TestWorld.FENCE));
        assertEquals(TestWorld.DIRT, seen.ledger.withheld.getFirst().state);
        assertEquals(player.uuid().getLeastSignificantBits(), seen.ledger.logouts.getFirst().identity.low);
    }

    @Test
    void aSessionThatClosesBeforeItsFirstOrdersTakesOnlyTheirTracking() {
        driver.endTick();
        world.set(5, 64, 0, TestWorld.STONE);
        track(5, 64, 0, Tracking.RESUME);
        Refund refund = orders.ledger.refunds.add();
        refund.at.set(5, 64, 0);
        refund.state = "minecraft:dirt";
        driver.abandon();

        assertEquals(List.of(Cause.Tag.OTHER), reportedCauses());
        assertEquals(0, world.dropped);
    }

    @Test
    void aRiderLogsOutInTheirSeat() {
        player.mounted = true;
        tick();
        player.mounted = false;
        player.x += 2;
        driver.players.loggedOut(player);
        tick();
        Aabb body = seen.ledger.logouts.getFirst().body;
        assertEquals(2.5, (body.min.x + body.max.x) / 2, 1e-9);
    }

    @Test
    void changesAndTicksThatReportNothingAllocateNothing() {
        track(0, 64, 0, Tracking.RESUME);
        tick();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int x = 1; x < 1000; x++) {
                driver.causes.ruleForTickAt(x % 40, 64, 0);
                driver.causes.blockChanging(x % 40, 64, 1, TestWorld.AIR, TestWorld.DIRT);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }
}
