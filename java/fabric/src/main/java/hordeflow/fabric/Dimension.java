package hordeflow.fabric;

import hordeflow.fabric.host.GameLevel;
import hordeflow.fabric.host.GamePrey;
import hordeflow.fabric.host.GameZombie;
import hordeflow.runtime.HordeRuntime;
import hordeflow.runtime.Session;
import hordeflow.runtime.wire.Status;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.storage.LevelResource;

/** Connects one level of the game to its session in the runtime. */
public final class Dimension {
    /** How often the status and the protected areas are read again. Both seldom change. */
    private static final int REFRESH_INTERVAL_TICKS = 20;

    private final HordeRuntime runtime;
    private final ServerLevel level;
    private final Thread thread = Thread.currentThread();
    private final String name;
    private final GameLevel blocks;
    private final Session<GameZombie, GamePrey> session;
    private final LevelEntities entities;
    private final Hearing hearing;
    private final Map<Entity, BooleanSupplier> repeatingTasks = new HashMap<>();
    private volatile Status status = new Status();
    private boolean ticking;
    private long ticks;

    Dimension(HordeRuntime runtime, ServerLevel level) {
        this.runtime = runtime;
        this.level = level;
        name = level.dimension().identifier().toString();
        blocks = new GameLevel(level);
        // No identifier contains a plus sign, so no two dimensions share a file.
        Path file = level.getServer()
                .getWorldPath(LevelResource.ROOT)
                .resolve("hordeflow")
                .resolve(name.replaceAll("[:/]", "+") + ".bin")
                .normalize();
        long seed = name.hashCode() ^ level.getGameTime();
        session = runtime.open(name, blocks, seed, file);
        entities = new LevelEntities(session, runtime.config());
        hearing = new Hearing(session, runtime.config());
    }

    /** Returns the dimension's identifier, such as {@code minecraft:overworld}. */
    public String name() {
        return name;
    }

    public GameLevel blocks() {
        return blocks;
    }

    public Session<GameZombie, GamePrey> session() {
        return session;
    }

    public LevelEntities entities() {
        return entities;
    }

    /**
     * Returns a status that is at most about a second old. It is cached, because a remote console receives only the
     * answers that a command gives at once.
     */
    public Status status() {
        return status;
    }

    /** Runs a task at the end of each tick, until the task returns false or its owner starts another. */
    public void repeat(Entity owner, BooleanSupplier task) {
        repeatingTasks.put(owner, task);
    }

    public ServerLevel gameLevel() {
        return level;
    }

    Hearing hearing() {
        return hearing;
    }

    boolean isOf(Level other) {
        return level.equals(other);
    }

    boolean onItsThread() {
        return thread.equals(Thread.currentThread());
    }

    void startTick() {
        if (runtime.failure().isPresent()) {
            ticking = false;
            entities.abandon();
            repeatingTasks.clear();
            session.startTick();
            return;
        }
        // The tick events still fire under `/tick freeze`, although no mob moves.
        ticking = level.tickRateManager().runsNormally();
        entities.update();
        if (ticking) {
            session.startTick();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // If the status fails, the previous one is kept.
    void endTick() {
        if (!ticking) {
            return;
        }
        entities.update();
        boolean refreshDue = ticks % REFRESH_INTERVAL_TICKS == 0;
        ticks++;
        if (refreshDue) {
            session.setProtected(blocks.protectedAreas());
            session.status().thenAccept(latest -> status = latest);
        }
        session.endTick();
        // This runs every task, and drops those that have finished.
        repeatingTasks.values().removeIf(task -> !task.getAsBoolean());
    }

    /** Reports the players who have logged out since the last tick. */
    void prepareToClose() {
        if (runtime.failure().isEmpty()) {
            entities.update();
        }
    }

    void chunkUnloaded(LevelChunk chunk) {
        session.chunkUnloaded(chunk.getPos().x(), chunk.getPos().z());
    }

    void tagsChanged() {
        session.statesChanged();
        level.getAllEntities().forEach(entities::queueArrival);
    }

    void save() {
        session.save();
        if (!level.noSave()) {
            session.ledger().worldSaving();
        }
    }
}
