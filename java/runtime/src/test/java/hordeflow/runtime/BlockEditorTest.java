package hordeflow.runtime;

import static hordeflow.runtime.TestWorld.AIR;
import static hordeflow.runtime.TestWorld.DIRT;
import static hordeflow.runtime.TestWorld.STONE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import hordeflow.api.BlockPoint;
import hordeflow.runtime.wire.Edit;
import hordeflow.runtime.wire.EditKind;
import hordeflow.runtime.wire.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests how edits and pillar jumps are checked and reported, beyond the cases that every host shares. */
class BlockEditorTest extends Scripted {
    private Edit edit(EditKind.Tag kind, int x, int expect) {
        Edit edit = orders.edits.add();
        edit.at.set(x, 64, 0);
        edit.expect = expect;
        edit.kind.tag = kind;
        edit.kind.by = zombie.id;
        edit.kind.power = 0.42;
        return edit;
    }

    private List<Verdict.Tag> verdictsWithin(int ticks) {
        List<Verdict.Tag> verdicts = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            tick();
            seen.outcomes.forEach(outcome -> verdicts.add(outcome.verdict.tag));
        }
        return verdicts;
    }

    private void arrange(String obstacle, int x) {
        switch (obstacle) {
            case "griefing off" -> world.griefing = false;
            case "claim" -> world.claimed.add(PackedPos.key(x, 64, 0));
            case "protected box" ->
                driver.protection.set(List.of(new Session.Area(new BlockPoint(0, 64, 0), new BlockPoint(3, 64, 0))));
            case "changed options" -> optionsVersion++;
            case "pause" -> paused = true;
            case "body" -> player.x = x + 0.5;
            case "reloaded tags" -> driver.states.describeAgain();
            case "claimed door top" -> {
                world.set(x, 65, 0, TestWorld.DOOR_TOP);
                world.claimed.add(PackedPos.key(x, 65, 0));
            }
            default -> assertEquals("nothing", obstacle);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "nothing, DONE, DONE, DONE",
        "protected box, REFUSED, REFUSED, DONE",
        "reloaded tags, MISSED, DONE, DONE",
        "claimed door top, REFUSED, DONE, DONE",
        "pause, MISSED, MISSED, DONE",
    })
    void everyEditIsCheckedAgainstTheLiveWorld(
            String obstacle, Verdict.Tag breaking, Verdict.Tag placing, Verdict.Tag expiring) {
        world.set(0, 64, 0, STONE);
        world.set(3, 64, 0, DIRT);
        for (int x : new int[] {0, 3, 1}) {
            arrange(obstacle, x);
        }
        edit(EditKind.Tag.BREAK, 0, STONE);
        edit(EditKind.Tag.PLACE, 1, AIR);
        edit(EditKind.Tag.EXPIRE, 3, DIRT);
        assertEquals(List.of(breaking, placing, expiring), verdictsWithin(3));
        assertEquals(breaking == Verdict.Tag.DONE ? 1 : 0, world.broken);
        assertEquals(placing == Verdict.Tag.DONE ? 1 : 0, world.placed);
    }

    @Test
    void bedrockAndTheVoidAreRefusedWhateverTheEngineExpects() {
        edit(EditKind.Tag.BREAK, 0, TestWorld.BEDROCK).at.y = 63;
        edit(EditKind.Tag.PLACE, 0, AIR).at.y = 320;
        assertEquals(List.of(Verdict.Tag.REFUSED, Verdict.Tag.REFUSED), verdictsWithin(1));
    }

    @Test
    void theHordesOwnEditIsReportedAsAChangeEvenIfTheHostDoesNotReportIt() {
        orders.watch.add().set(0, 4, 0);
        tick();
        world.listener = (_, _, _) -> {};
        edit(EditKind.Tag.PLACE, 1, AIR);
        tick();
        assertEquals(DIRT, seen.states.getFirst().stateId);
        assertEquals(DIRT, seen.changes.getFirst().to);
        assertEquals(DIRT, seen.outcomes.getFirst().verdict.done);
    }

    @Test
    void aPillarBlockIsPlacedOnTheThirdTickOfTheJump() {
        edit(EditKind.Tag.PILLAR, -1, AIR);
        assertEquals(List.of(), verdictsWithin(2));
        assertEquals(List.of(Verdict.Tag.DONE), verdictsWithin(1));
        assertEquals(List.of(), verdictsWithin(30));
        assertEquals(65, zombie.y);
    }

    @Test
    void aBlockPlacedWhileTheEngineWasBusyIsStillReportedWhenTheDriverEnds() {
        edit(EditKind.Tag.PILLAR, -1, AIR);
        tick();
        isEngineBusy = true;
        assertEquals(List.of(), verdictsWithin(5));
        driver.abandon();
        assertEquals(DIRT, seen.outcomes.getFirst().verdict.done);
    }

    @Test
    void aPillarThatNeverClearsIsMissedOnTheTwentiethTick() {
        world.set(-1, 66, 0, STONE);
        edit(EditKind.Tag.PILLAR, -1, AIR);
        assertEquals(List.of(), verdictsWithin(19));
        assertEquals(List.of(Verdict.Tag.MISSED), verdictsWithin(1));
    }

    @ParameterizedTest
    @CsvSource({"griefing off, REFUSED", "claim, REFUSED", "changed options, MISSED", "pause, MISSED", "body, MISSED"})
    void aPillarIsCheckedAgainInMidJump(String obstacle, Verdict.Tag verdict) {
        edit(EditKind.Tag.PILLAR, -1, AIR);
        tick(2);
        arrange(obstacle, -1);
        assertEquals(List.of(verdict), verdictsWithin(30));
        assertEquals(0, world.placed);
    }
}
