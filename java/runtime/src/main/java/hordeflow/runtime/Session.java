package hordeflow.runtime;

import hordeflow.api.BlockPoint;
import hordeflow.api.Horde;
import hordeflow.runtime.host.HostPrey;
import hordeflow.runtime.host.HostZombie;
import hordeflow.runtime.wire.BreachView;
import hordeflow.runtime.wire.FieldView;
import hordeflow.runtime.wire.Inspection;
import hordeflow.runtime.wire.NightRefusal;
import hordeflow.runtime.wire.SoundKind;
import hordeflow.runtime.wire.Status;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * One dimension's engine, as its host sees it. The host reports events and calls the two ticks; the session observes
 * the level and carries out the orders through the interfaces of {@link hordeflow.runtime.host}.
 *
 * <p>No method waits or throws. Those that return futures follow the rules of {@link Horde}. Any thread may report an
 * event, which then counts from the next of the two ticks. The ticks and {@link #close} belong to the thread that opened
 * the session: from another they switch the horde off, and the log says why. Nothing has an effect once the session is
 * closed, and after a failure only {@link #save} and {@link #close} have.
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
     * @param serverMillis spent in the two ticks, the host's own methods included
     * @param engineMillis spent in a step, on the engine's thread
     * @param lateTicks ticks so far that ended with a step still running
     * @param driven zombies under orders now
     */
    record Costs(double serverMillis, double engineMillis, long lateTicks, int driven) {}

    /** Call before the level's entities tick: takes up finished orders and sets the zombies' controls. */
    void startTick();

    /** Call after they have ticked: perches, finishes pillars, observes, and starts a step unless one is running. */
    void endTick();

    /** Adding the same object again changes nothing; another with the same id replaces it. */
    void addZombie(Z zombie);

    void addPrey(P prey);

    /** Forgets the zombie or prey with this id, if there is one. A zombie is handed back first. */
    void remove(int id);

    /**
     * A living player has left the server, and will come back in the same place. Call {@link #remove} as well. Do not
     * call this for a player who dies or changes dimension.
     */
    void playerLoggedOut(P player);

    /** Call once a block has changed, whoever changed it. See also {@link Ledger#blockChanging}. */
    void blockChanged(int x, int y, int z);

    /** The coordinates count chunks. */
    void chunkUnloaded(int x, int z);

    /** One of the game's events. Leave out the steps, landings and splashes of all but players. */
    void gameEvent(SoundKind.Tag kind, Source from);

    /** The server plays a sound. Leave out those that are not in {@link Config#audibleSounds}. */
    void soundPlayed(String id, Source from);

    /** Whether a claim protects this block now. Only the session's own thread gets an answer other than false. */
    boolean isClaimed(BlockPoint block);

    /** Tells the planner where nothing may be broken or placed. An unchanged list costs nothing. */
    void setProtected(List<Area> areas);

    /** Has every state described again, as after a reload of tags. */
    void statesChanged();

    Costs costs();

    Ledger ledger();

    CompletableFuture<Status> status();

    /** Makes today the first day of a stage in every dimension, or with null the world's own day. False if it is unknown. */
    CompletableFuture<Boolean> setStage(@Nullable String name);

    /** Starts or ends a horde night here. Empty if that is done. */
    CompletableFuture<Optional<NightRefusal>> setNight(boolean on);

    /** Empty if the engine does not know this zombie. */
    CompletableFuture<Optional<Inspection>> inspect(int zombie);

    CompletableFuture<List<FieldView>> fields();

    CompletableFuture<List<BreachView>> breaches();

    /** Writes what must outlive the engine to the session's file, atomically and off this thread. */
    void save();

    /** Hands every zombie back, clears the cracks, saves and ends the engine. A second call does nothing. */
    @Override
    void close();
}
