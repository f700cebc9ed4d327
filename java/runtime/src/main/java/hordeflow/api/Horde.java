package hordeflow.api;

import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;

/**
 * The horde of one dimension.
 *
 * <p>Any thread may call these methods, and none of them waits. Their futures complete on the engine's thread, so
 * continue with {@code thenAcceptAsync(action, server)} before touching the game or doing slow work. A future fails
 * with {@link IllegalArgumentException} for a value out of range, and with {@link IllegalStateException} if the
 * dimension has been unloaded, the mod has switched itself off or too many requests are waiting.
 */
public interface Horde {
    /**
     * Asks the engine to keep a flow field toward a block. It is solved in the background, and again as blocks change.
     * It attracts no zombies. The future fails with {@link IllegalStateException} if too many such fields are open.
     *
     * @param goal the block that the feet are in at the end of the path
     * @param radius how far around the goal the field reaches, from 1 to 128 blocks; the server's options may limit it
     * @param ticks how long the field is kept, from 1 to 72,000
     */
    CompletableFuture<FieldId> submitField(BlockPoint goal, int radius, int ticks);

    /** Reads a field for a zombie whose feet are in {@code at}. */
    default CompletableFuture<FieldReading> readField(FieldId field, BlockPoint at) {
        return readField(field, List.of(at)).thenApply(List::getFirst);
    }

    /** Reads a field at up to 65,536 positions at once, and answers in the same order. */
    CompletableFuture<List<FieldReading>> readField(FieldId field, List<BlockPoint> places);

    /**
     * Asks the zombies near a block to break it. Every rule that protects blocks still holds.
     *
     * @return false if the block may not be broken, or lies where the engine is not watching
     */
    CompletableFuture<Boolean> requestBreach(BlockPoint block);

    /**
     * Makes a noise with nobody there. Zombies that have no prey in sight go to it and search around it while it lasts.
     * They break nothing to get there. Give the radius for clear weather: the engine damps it in rain.
     *
     * @param radius how far it carries, from 1 to 512 blocks
     * @param ticks how long it lasts, from 1 to 72,000
     */
    CompletableFuture<Void> decoy(BlockPoint at, int radius, int ticks);

    /**
     * Gives the share of its radius, from 0 to 1, that a noise at a block carries in the present weather. Under a roof
     * that is 1. The engine applies it to every noise itself, so do not apply it to a decoy's radius.
     *
     * @return empty while the engine fetches the blocks above that position; ask again a few ticks later
     */
    CompletableFuture<OptionalDouble> noiseFactor(BlockPoint at);

    /** Lists the zombies that are clinging to their prey. */
    CompletableFuture<List<Cling>> clings();
}
