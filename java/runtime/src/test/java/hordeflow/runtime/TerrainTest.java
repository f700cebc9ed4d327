package hordeflow.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.api.BlockPoint;
import hordeflow.runtime.wire.Crack;
import hordeflow.runtime.wire.PackedSection;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how sections, block changes and protected areas reach the engine, and how cracks are shown. */
class TerrainTest extends Scripted {
    private Set<Integer> described() {
        return seen.states.stream().map(row -> row.stateId).collect(Collectors.toSet());
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 8, 15})
    void aSectionArrivesWithItsStatesDescribedAtAnyBitsPerCell(int bits) {
        world.bits = bits;
        world.set(-1, 79, -1, TestWorld.STONE);
        orders.watch.add().set(-1, 4, -1);
        tick();
        PackedSection section = seen.sections.getFirst();
        int perWord = 64 / bits;
        int last = (int) (section.words.getLong(4095 / perWord) >>> (4095 % perWord * bits));
        assertEquals(TestWorld.STONE, bits > 8 ? last : section.palette.getInt(last));
        assertEquals(Set.of(TestWorld.AIR, TestWorld.STONE), described());
    }

    @Test
    void manySectionsAreSpreadOverTicksInTheOrderAskedAndAStateIsDescribedOnce() {
        for (int x = 0; x <= Terrain.MAX_SECTIONS; x++) {
            orders.watch.add().set(-x, 0, 0);
        }
        tick();
        assertEquals(Terrain.MAX_SECTIONS, seen.sections.size());
        assertEquals(List.of(TestWorld.BEDROCK), seen.sections.getFirst().palette);
        tick();
        assertEquals(-Terrain.MAX_SECTIONS, seen.sections.getLast().at.x);
        assertEquals(Set.of(), described());
    }

    @Test
    void slowReadingIsSpreadOverTicksAndStillMakesProgress() {
        for (int x = 0; x < 6; x++) {
            orders.watch.add().set(x, 0, 0);
        }
        nanosPerClockRead = Terrain.READ_BUDGET_NANOS / 3;
        tick();
        assertEquals(3, seen.sections.size());
        nanosPerClockRead = 10 * Terrain.READ_BUDGET_NANOS;
        tick();
        assertEquals(1, seen.sections.size());
        nanosPerClockRead = 0;
        tick();
        assertEquals(5, seen.sections.getLast().at.x);
    }

    @Test
    void onlyChangesInWatchedSectionsAreReportedWithTheLatestState() {
        orders.watch.add().set(-1_874_999, -4, 1_874_999);
        tick();
        world.set(-29_999_980, -64, 29_999_999, TestWorld.STONE);
        world.set(-29_999_980, -64, 29_999_999, TestWorld.DIRT);
        world.set(0, 70, 0, TestWorld.DIRT);
        tick();
        assertEquals(
                List.of(List.of(-29_999_980, -64, 29_999_999, TestWorld.DIRT)),
                seen.changes.stream()
                        .map(change -> List.of(change.at.x, change.at.y, change.at.z, change.to))
                        .toList());
        assertEquals(Set.of(TestWorld.DIRT), described());

        world.set(-29_999_980, -64, 29_999_999, TestWorld.AIR);
        orders.unwatch.add().set(-1_874_999, -4, 1_874_999);
        tick();
        assertEquals(0, seen.changes.size() + seen.absent.size());
    }

    @Test
    void sectionsThatAreUnloadedOrOutsideTheLevelAreAbsent() {
        world.unloadedChunks.add(PackedPos.key(5, 0, 0));
        orders.watch.add().set(5, 4, 0);
        orders.watch.add().set(6, 20, 0);
        orders.watch.add().set(7, 4, 0);
        tick();
        assertEquals(List.of(5, 6), seen.absent.stream().map(at -> at.x).toList());
        driver.terrain.chunkUnloaded(7, 0);
        world.set(7 * 16, 64, 0, TestWorld.DIRT);
        tick();
        assertEquals(List.of(7), seen.absent.stream().map(at -> at.x).toList());
        assertEquals(List.of(), seen.changes);
    }

    @Test
    void aStateThatCannotBeDescribedIsAnUnbreakableCubeAndLoggedOnce() {
        driver.states.register(TestWorld.UNDESCRIBABLE);
        tick();
        driver.states.describeAgain();
        tick();
        assertEquals(-1, seen.states.getFirst().blockFacts.hardness);
        assertEquals(1, seen.states.getFirst().blockFacts.boxes.getFirst().max.y);
        assertEquals(1, log.at(Level.WARNING).size());
    }

    @Test
    void protectedBoxesAreSentOnlyWhenTheyChangeAndCutToTheWorld() {
        List<Session.Area> areas =
                List.of(new Session.Area(new BlockPoint(Integer.MIN_VALUE, 0, 0), new BlockPoint(1, 2, 3)));
        driver.protection.set(areas);
        tick();
        assertTrue(seen.hasProtected);
        assertEquals(-32_000_000, seen.protectedValue.getFirst().min.x);
        driver.protection.set(areas);
        tick(2);
        assertFalse(seen.hasProtected);
    }

    private void crack(int x, int stage) {
        Crack crack = orders.cracks.add();
        crack.at.set(x, 64, 0);
        crack.hasStage = stage >= 0;
        crack.stage = stage;
    }

    @Test
    void eachCrackedBlockKeepsItsOwnBreakerUntilItIsClearedOrTheDriverEnds() {
        crack(1, 0);
        crack(2, 3);
        crack(3, 4);
        tick();
        crack(1, 5);
        crack(2, -1);
        crack(3, 4);
        tick();
        assertEquals(Set.of(4, 5), Set.copyOf(world.cracks.values()));
        assertEquals(5, world.cracksSent);
        tick(Cracks.REFRESH_TICKS);
        assertEquals(7, world.cracksSent);
        driver.abandon();
        assertTrue(world.cracks.isEmpty());
    }
}
