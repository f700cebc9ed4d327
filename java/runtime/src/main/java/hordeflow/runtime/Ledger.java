package hordeflow.runtime;

import static hordeflow.runtime.EngineThread.NOTHING;

import hordeflow.api.BlockPoint;
import hordeflow.runtime.wire.Backlog;
import hordeflow.runtime.wire.History;
import hordeflow.runtime.wire.HistoryRequest;
import hordeflow.runtime.wire.Nothing;
import hordeflow.runtime.wire.UndoRequest;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A session's record of edits, under the session's rules on threads.
 *
 * <p>The host reports block changes here, and asks about ticks and drops. On any thread but the session's own, and once
 * the session has closed or failed, nothing is recorded, postponed or withheld.
 */
public final class Ledger {
    private final Engine engine;
    private final Repairs repairs;
    private final CauseTracker causes;
    private final BooleanSupplier accepts;
    private final Consumer<Throwable> onFault;

    Ledger(Engine engine, Repairs repairs, CauseTracker causes, BooleanSupplier accepts, Consumer<Throwable> onFault) {
        this.engine = engine;
        this.repairs = repairs;
        this.causes = causes;
        this.accepts = accepts;
        this.onFault = onFault;
    }

    /** If this is false, the host may leave out {@link #blockChanging} for a change that it is about to make there. */
    public boolean caresAbout(int x, int y, int z) {
        return accepts.getAsBoolean() && causes.caresAbout(x, y, z);
    }

    /** Call just before a block changes from one state to another, whoever changes it. */
    public void blockChanging(int x, int y, int z, int was, int became) {
        try {
            if (accepts.getAsBoolean()) {
                causes.blockChanging(x, y, z, was, became);
            }
        } catch (Throwable fault) {
            onFault.accept(fault);
        }
    }

    /** Call just before snowfall or freezing changes this block. */
    public void expectPrecipitationAt(int x, int y, int z) {
        if (accepts.getAsBoolean()) {
            causes.expectPrecipitationAt(x, y, z);
        }
    }

    /** Says what to do with the tick of a fluid, or of a block that has lost its support. */
    public TickRule ruleForTickAt(int x, int y, int z) {
        return accepts.getAsBoolean() ? causes.ruleForTickAt(x, y, z) : TickRule.RUN;
    }

    /** Says what to do with the tick of a block that began to fall while {@link #isHordeActing} was true. */
    public TickRule ruleForFallingBlock() {
        return accepts.getAsBoolean() ? causes.ruleForFallingBlock() : TickRule.RUN;
    }

    /**
     * Runs a tick whose rule is {@link TickRule#RUN_AS_PHYSICS}. Inside it, every rule is {@link TickRule#RUN}. Whatever
     * the tick throws is the game's own fault, and reaches the caller.
     */
    public void runAsPhysics(Runnable tick) {
        causes.runAsPhysics(tick);
    }

    /** Whether the horde is causing what happens now, and will heal it. An item that appears now must not despawn. */
    public boolean isHordeActing() {
        return accepts.getAsBoolean() && causes.isHordeActing();
    }

    /** Call when the game asks what a block without a block entity drops. If this is true, it drops nothing. */
    public boolean withholdsDrops(int x, int y, int z, int state) {
        try {
            return accepts.getAsBoolean() && causes.withholdsDrops(x, y, z, state);
        } catch (Throwable fault) {
            onFault.accept(fault);
            return false;
        }
    }

    /** The game is about to write every chunk of the level. */
    public void worldSaving() {
        if (accepts.getAsBoolean()) {
            repairs.worldSaving();
        }
    }

    public CompletableFuture<History> history(BlockPoint block) {
        HistoryRequest request = new HistoryRequest();
        request.block.set(block.x(), block.y(), block.z());
        return engine.ask((library, handle) -> library.history(handle, request, new History()));
    }

    /** Has the edits within {@code radius} horizontally, and at most {@code ticks} old, taken back. */
    public CompletableFuture<Backlog> undo(BlockPoint centre, int radius, long ticks) {
        UndoRequest request = new UndoRequest();
        request.centre.set(centre.x(), centre.y(), centre.z());
        request.radius = radius;
        request.ticks = ticks;
        return engine.ask((library, handle) -> library.undo(handle, request, new Backlog()));
    }

    /** Begins a purge or goes on with it, and gives what is left. */
    public CompletableFuture<Backlog> purge() {
        return engine.ask((library, handle) -> library.purge(handle, NOTHING, new Backlog()));
    }

    public CompletableFuture<Nothing> endPurge() {
        return engine.ask((library, handle) -> library.endPurge(handle, NOTHING, new Nothing()));
    }
}
