package hordeflow.live;

import hordeflow.runtime.Ledger;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.minestom.server.coordinate.Point;
import net.minestom.server.instance.block.Block;

/** The blocks that players place and mine. Minestom does that on other threads, from which the ledger hears nothing. */
final class PlayerEdits {
    private record Change(Point at, Block was, Block became) {}

    private final Queue<Change> changes = new ConcurrentLinkedQueue<>();

    void add(Point at, Block was, Block became) {
        changes.add(new Change(at, was, became));
    }

    /** Call on the session's thread, before each of its two ticks and before it closes. */
    void reportTo(Ledger ledger) {
        for (Change change = changes.poll(); change != null; change = changes.poll()) {
            Point at = change.at();
            ledger.blockChanging(
                    at.blockX(),
                    at.blockY(),
                    at.blockZ(),
                    change.was().stateId(),
                    change.became().stateId());
        }
    }
}
