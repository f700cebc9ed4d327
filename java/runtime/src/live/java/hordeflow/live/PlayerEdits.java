package hordeflow.live;

import hordeflow.runtime.Ledger;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.minestom.server.coordinate.Point;
import net.minestom.server.instance.block.Block;

/**
 * Queues the blocks that players place and mine. Minestom makes those changes on other threads, and the ledger ignores
 * calls from there.
 */
final class PlayerEdits {
    private record Change(Point at, Block was, Block became) {}

    private final Queue<Change> changes = new ConcurrentLinkedQueue<>();

    void add(Point at, Block was, Block became) {
        changes.add(new Change(at, was, became));
    }

    /**
     * Reports the queued changes. Call it on the session's thread, before each start and end of a tick and before the
     * session closes.
     */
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
