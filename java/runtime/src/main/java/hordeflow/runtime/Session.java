package hordeflow.runtime;

import hordeflow.api.BlockPoint;
import hordeflow.api.Horde;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.BreachView;
import hordeflow.runtime.wire.FieldView;
import hordeflow.runtime.wire.Inspection;
import hordeflow.runtime.wire.NightRefusal;
import hordeflow.runtime.wire.NightState;
import hordeflow.runtime.wire.SoundKind;
import hordeflow.runtime.wire.Status;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Connects one dimension to its engine. The host reports events, and calls {@link #startTick} and {@link #endTick}. The
 * session observes the level and carries out the orders through the interfaces of {@link hordeflow.runtime.host}.
 *
 * <p>No method waits or throws. The methods that return futures follow the rules of {@link Horde}. Any thread may
 * report an event, which then counts from the next start or end of a tick. Only the thread that opened the session may
 * call {@link #startTick}, {@link #endTick} and {@link #close}: a call from another thread switches the horde off, and
 * the log says why. No method has an effect once the session is closed. After a failure, only {@link #save} and {@link
 * #close} have an effect.
 *
 * @param <Z> the host's class of zombie
 * @param <P> the host's class of prey
 */
public interface Session<Z extends HostZombie<P>, P extends HostPrey> extends Horde, AutoCloseable {
    /** A box of blocks, both corners included. */
    record Area(BlockPoint min, BlockPoint max) {
        public boolean contains(int x, int y, int z) {
            return min.x() <= x && x <= max.x() && min.y() <= y && y <= max.y() && min.z() <= z && z <= max.z();
        }
    }

    /**
     * Where a sound was made.
     *
     * @param player the id of the player who made it, or {@link hordeflow.runtime.host.Actor#NOBODY}
     */
    record Source(double x, double y, double z, int player, boolean sneaking) {}

    /**
     * What the session costs, as running averages over about a second.
     *
     * @param serverMillis spent in {@code startTick} and {@code endTick}, the host's own methods included
     * @param engineMillis spent in a step, on the engine's thread
     * @param lateTicks ticks so far that ended with a step still running
     * @param driven zombies under orders now
     */
    record Costs(double serverMillis, double engineMillis, long lateTicks, int driven) {}

    /** Takes any finished orders and sets the zombies' controls. Call it before the level's entities tick. */
    void startTick();

    /**
     * Moves clinging zombies, finishes pillars, and starts a step unless one is running. Call it after the level's
     * entities have ticked.
     */
    void endTick();

    /** Adds a zombie. Adding the same object again changes nothing, and another object with the same id replaces it. */
    void addZombie(Z zombie);

    void addPrey(P prey);

    /** Forgets the zombie or prey with this id, if there is one. A zombie is handed back first. */
    void remove(int id);

    /**
     * Reports that a living player has left the server, and will come back at the same position. Call {@link #remove}
     * as well. Do not call this for a player who dies or changes dimension.
     */
    void playerLoggedOut(P player);

    /** Reports that a block has changed, whoever changed it. See also {@link Ledger#blockChanging}. */
    void blockChanged(int x, int y, int z);

    /** Reports that a chunk has been unloaded. The coordinates count chunks. */
    void chunkUnloaded(int x, int z);

    /** Reports one of the game's events. Report steps, landings and splashes only for players. */
    void gameEvent(SoundKind.Tag kind, Source from);

    /** Reports a sound that the server plays. Report only the sounds in {@link Config#audibleSounds}. */
    void soundPlayed(String id, Source from);

    /** Returns true if a claim protects this block now. On any thread but the session's own it returns false. */
    boolean isClaimed(BlockPoint block);

    /** Tells the planner where nothing may be broken or placed. An unchanged list costs nothing. */
    void setProtected(List<Area> areas);

    /** Describes every block state to the engine again. Call it after a reload of tags. */
    void statesChanged();

    Costs costs();

    Ledger ledger();

    CompletableFuture<Status> status();

    /**
     * Makes today the first day of a stage, in every dimension. With null, today is the world's own day again. The
     * answer is false if no stage has that name.
     */
    CompletableFuture<Boolean> setStage(@Nullable String name);

    /** Returns the horde night as of the latest orders. The caller must not change the answer. */
    NightState night();

    /** Starts or ends a horde night in this dimension. The answer is the reason for a refusal, or empty on success. */
    CompletableFuture<Optional<NightRefusal>> setNight(boolean on);

    /** Says what a zombie is doing, and why. The answer is empty if the engine does not know this zombie. */
    CompletableFuture<Optional<Inspection>> inspect(int zombie);

    CompletableFuture<List<FieldView>> fields();

    CompletableFuture<List<BreachView>> breaches();

    /** Writes what must outlive the engine to the session's file, atomically and off this thread. */
    void save();

    /** Hands every zombie back, clears the cracks, saves and ends the engine. A second call does nothing. */
    @Override
    void close();
}
