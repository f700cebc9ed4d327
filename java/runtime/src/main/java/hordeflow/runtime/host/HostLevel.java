package hordeflow.runtime.host;

import hordeflow.runtime.wire.BlockFacts;
import hordeflow.runtime.wire.Weather;
import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A dimension. Methods that change or test a block are called only where {@link #stateAt} has just found one.
 *
 * @param <Z> the host's class of zombie
 */
public interface HostLevel<Z> extends HostStates {
    /** What {@link #stateAt} gives where no block is loaded. */
    int UNLOADED = -1;

    /** The stage that removes the cracks from a block. */
    int NO_CRACK = -1;

    long gameTime();

    /** The lowest y at which a block can be. */
    int minY();

    /** The highest y at which a block can be. */
    int maxY();

    /** The mob-griefing rule. Asked again at every edit. */
    boolean griefing();

    /** Never true in a dimension without days. */
    boolean daylight();

    Weather weather();

    /** The server's average tick time. */
    float tickMillis();

    /** The id of the block state there, or {@link #UNLOADED}. The y is within the level. */
    int stateAt(int x, int y, int z);

    /**
     * The block states of a chunk section as the game sends them to clients, or null if it is not loaded. The
     * coordinates count sections, and y is within the level. The buffer is read at once, from its position.
     *
     * <p>The layout: a byte of bits per cell; for 0 bits one VarInt state and nothing more; for up to 8 a VarInt
     * count and that many VarInt states; then the cells as big-endian longs.
     */
    @Nullable
    ByteBuffer section(int x, int y, int z);

    /**
     * Fills in the facts of a state, which start as those of air under the name from {@link #nameOf}. Called once for
     * each state. If it throws, the state counts as an unbreakable cube and is logged once.
     */
    void describe(int state, BlockFacts facts);

    /** Whether spawn protection and the world border allow a change here. */
    boolean mayEdit(int x, int y, int z);

    /** Whether the entities of this loaded chunk have loaded too. The coordinates count chunks. */
    boolean entitiesLoaded(int chunkX, int chunkZ);

    /** Whether a living entity or a vehicle overlaps the block. */
    boolean hasBodyIn(int x, int y, int z);

    /** Whether an item frame, a painting, a leash knot or the like overlaps the block. */
    boolean hasDecorationIn(int x, int y, int z);

    /** Whether such a decoration hangs on the block or rests on it. */
    boolean supportsDecoration(int x, int y, int z);

    /** The keys under which the block entity there saves anything but an empty list or compound. */
    Set<String> dataAt(int x, int y, int z);

    /** Returns false if the game refused. */
    boolean breakBlock(int x, int y, int z, Z by, boolean drops);

    /** Places dirt, with its sound and an arm swing. Returns false if the game refused. */
    boolean placeBlock(int x, int y, int z, Z by);

    /** Removes a block with no drop. Returns false if the game refused. */
    boolean removeBlock(int x, int y, int z);

    /**
     * Shows cracks, or removes them. The block need not be loaded.
     *
     * @param breaker a negative number, so no entity's id, that stays the same while this block is cracked
     * @param stage 0 to 9, or {@link #NO_CRACK}
     */
    void showCrack(int breaker, int x, int y, int z, int stage);

    /** Asked once. A host that leaves this out keeps all its zombies, however far off the players are. */
    default HostHandover<Z> handover() {
        return new NoHandover<>();
    }
}
