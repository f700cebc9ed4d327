package hordeflow.runtime.host;

import hordeflow.runtime.wire.BlockFacts;
import hordeflow.runtime.wire.Weather;
import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives access to one dimension. The methods that change or test a block are called only where {@link #stateAt} has
 * just found a loaded block.
 *
 * @param <Z> the host's class of zombie
 */
public interface HostLevel<Z> extends HostStates {
    /** {@link #stateAt} returns this where no block is loaded. */
    int UNLOADED = -1;

    /** This crack stage removes the cracks from a block. */
    int NO_CRACK = -1;

    long gameTime();

    /** Returns the lowest y at which a block can be. */
    int minY();

    /** Returns the highest y at which a block can be. */
    int maxY();

    /** Returns the mob-griefing rule. The runtime asks again before every edit. */
    boolean griefing();

    /** Returns true during the day. It is never true in a dimension without days. */
    boolean daylight();

    Weather weather();

    /** Returns the server's average tick time. */
    float tickMillis();

    /** Returns the id of the block state there, or {@link #UNLOADED}. The y is always within the level. */
    int stateAt(int x, int y, int z);

    /**
     * Returns the block states of a chunk section as the game sends them to clients, or null if the section is not
     * loaded. The coordinates count sections, and y is within the level. The buffer is read at once, from its position.
     *
     * <p>The buffer starts with one byte that gives the bits per cell. With 0 bits, one VarInt state follows and
     * nothing more. With 1 to 8 bits, a VarInt count and that many VarInt states follow. The cells come last, as
     * big-endian longs.
     */
    @Nullable
    ByteBuffer section(int x, int y, int z);

    /**
     * Fills in the facts of a state. They start as the facts of air, with the name from {@link #nameOf}. The runtime
     * calls this once for each state. If it throws, the state counts as an unbreakable cube and is logged once.
     */
    void describe(int state, BlockFacts facts);

    /** Returns true if spawn protection and the world border allow a change here. */
    boolean mayEdit(int x, int y, int z);

    /** Returns true if the entities of this loaded chunk have loaded too. The coordinates count chunks. */
    boolean entitiesLoaded(int chunkX, int chunkZ);

    /** Returns true if a living entity or a vehicle overlaps the block. */
    boolean hasBodyIn(int x, int y, int z);

    /** Returns true if an item frame, a painting, a leash knot or the like overlaps the block. */
    boolean hasDecorationIn(int x, int y, int z);

    /** Returns true if such a decoration hangs on the block or rests on it. */
    boolean supportsDecoration(int x, int y, int z);

    /** Returns the keys under which the block entity there saves anything but an empty list or compound. */
    Set<String> dataAt(int x, int y, int z);

    /** Breaks a block as this zombie. Returns false if the game refused. */
    boolean breakBlock(int x, int y, int z, Z by, boolean drops);

    /** Places dirt, with its sound and an arm swing. Returns false if the game refused. */
    boolean placeBlock(int x, int y, int z, Z by);

    /** Removes a block with no drop. Returns false if the game refused. */
    boolean removeBlock(int x, int y, int z);

    /**
     * Shows cracks, or removes them. The block need not be loaded.
     *
     * @param breaker an id that stays the same while this block is cracked; it is negative, so no entity has it
     * @param stage 0 to 9, or {@link #NO_CRACK}
     */
    void showCrack(int breaker, int x, int y, int z, int stage);

    /**
     * Returns the level's hand-over. The runtime asks once. With the default, the host keeps all its zombies, however
     * far away the players are.
     */
    default HostHandover<Z> handover() {
        return new NoHandover<>();
    }

    /** Returns what stages the level's horde nights. The runtime asks once. With the default, none spawns a zombie. */
    default HostNight night() {
        return new HostNight() {};
    }
}
