package hordeflow.runtime;

import static hordeflow.runtime.TestWorld.AIR;
import static hordeflow.runtime.TestWorld.BEDROCK;
import static hordeflow.runtime.TestWorld.DIRT;
import static hordeflow.runtime.TestWorld.STONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.runtime.wire.Edit;
import hordeflow.runtime.wire.EditKind;
import hordeflow.runtime.wire.LedgerOrders;
import hordeflow.runtime.wire.Patch;
import hordeflow.runtime.wire.Refund;
import hordeflow.runtime.wire.Repair;
import hordeflow.runtime.wire.Tracking;
import hordeflow.runtime.wire.TrackingOrder;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Runs tests/edit-cases.csv. The simulator is held to the same cases. */
class EditCasesTest extends Scripted {
    /** The edited block is two blocks from the next chunk. */
    private static final int X = 14;

    private void order(String order, List<String> conditions) {
        String state = conditions.contains("unknown-state") ? "minecraft:no_such_block" : "minecraft:dirt";
        if (order.equals("drop")) {
            Refund refund = orders.ledger.refunds.add();
            refund.at.set(X, 64, 0);
            refund.state = state;
            return;
        }
        if (List.of("repair", "pair").contains(order)) {
            Repair repair = orders.ledger.repairs.add();
            for (int y = 64; y <= (order.equals("pair") ? 65 : 64); y++) {
                Patch patch = repair.patches.add();
                patch.at.set(X, y, 0);
                patch.expect = AIR;
                patch.state = state;
            }
            return;
        }
        Edit edit = orders.edits.add();
        edit.at.set(X, 64, 0);
        edit.kind.tag = EditKind.Tag.valueOf(order.replaceFirst("-.*", "").toUpperCase(Locale.ROOT));
        edit.kind.onlyIfEmpty = order.endsWith("-empty");
        edit.kind.sparesDecorations = !order.equals("break-any");
        edit.kind.by = zombie.id;
        if (order.equals("place")) {
            edit.expect = AIR;
        } else {
            edit.expect = conditions.contains("bedrock") ? BEDROCK : DIRT;
        }
        world.set(X, 64, 0, edit.expect);
    }

    private void arrange(String condition) {
        if (condition.startsWith("data:")) {
            world.blockData = Set.of(condition.substring("data:".length()).split("\\+"));
            return;
        }
        switch (condition) {
            case "changed" -> world.set(X, 64, 0, STONE);
            case "above-changed" -> world.set(X, 65, 0, STONE);
            case "unloaded" -> world.unloadedChunks.add(PackedPos.key(0, 0, 0));
            case "next-chunk-unloaded" -> world.unloadedChunks.add(PackedPos.key(1, 0, 0));
            case "zombie-dead" -> zombie.available = false;
            case "zombie-far" -> zombie.x = X - 5.5;
            case "options-changed" -> optionsVersion++;
            case "griefing-off" -> world.griefing = false;
            case "claimed" -> world.claimed.add(PackedPos.key(X, 64, 0));
            case "vetoed" -> world.vetoed.add(PackedPos.key(X, 64, 0));
            case "above-vetoed" -> world.vetoed.add(PackedPos.key(X, 65, 0));
            case "decorated" -> world.decorated.add(PackedPos.key(X, 64, 0));
            case "decorated-sand-above" -> {
                world.set(X, 65, 0, TestWorld.SAND);
                world.decorated.add(PackedPos.key(X, 65, 0));
            }
            case "decoration-in-cell" -> world.decorations.add(PackedPos.key(X, 64, 0));
            case "entities-unloaded" -> world.chunksWithoutEntities.add(PackedPos.key(0, 0, 0));
            case "changed-back" -> changeAndChangeBack();
            case "body" -> player.x = X + 0.5;
            default -> assertTrue(List.of("plain", "bedrock", "unknown-state").contains(condition), condition);
        }
    }

    private void changeAndChangeBack() {
        LedgerOrders earlier = new LedgerOrders();
        TrackingOrder order = earlier.tracking.add();
        order.at.set(X, 64, 0);
        order.tracking = Tracking.OWN;
        driver.causes.take(earlier);
        int state = world.stateAt(X, 64, 0);
        world.set(X, 64, 0, STONE);
        world.set(X, 64, 0, state);
    }

    private List<Integer> cells() {
        return List.of(world.stateAt(X, 64, 0), world.stateAt(X, 65, 0));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/edit-cases.csv")
    void theRuntimeAnswersEachCaseAsEveryHostMust(String conditions, String order, String outcome) {
        zombie.x = X - 1.5;
        order(order, List.of(conditions.split(" ")));
        List.of(conditions.split(" ")).forEach(this::arrange);
        List<Integer> before = cells();
        tick();
        assertEquals(1, seen.outcomes.size());
        assertEquals(outcome, seen.outcomes.getFirst().verdict.tag.name().toLowerCase(Locale.ROOT));
        boolean done = outcome.equals("done");
        assertEquals(done && !order.equals("drop"), !cells().equals(before));
        assertEquals(done && order.equals("drop") ? 1 : 0, world.dropped);
    }
}
