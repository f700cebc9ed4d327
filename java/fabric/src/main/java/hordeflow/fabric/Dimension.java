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

/** One level and its session. */
public final class Dimension {
    /** Ticks between looks at what seldom changes. */
    private static final int SLOW_PERIOD = 20;

    private final HordeRuntime runtime;
    private final ServerLevel level;
    private final Thread thread = Thread.currentThread();
    private final String name;
    private final GameLevel blocks;
    private final Session<GameZombie, GamePrey> session;
    private final LevelEntities entities;
    private final Hearing hearing;
    private final Map<Entity, BooleanSupplier> errands = new HashMap<>();
    private volatile Status status = new Status();
    private boolean ticking;
    private long ticks;

    Dimension(HordeRuntime runtime, ServerLevel level) {
        this.runtime = runtime;
        this.level = level;
        name = level.dimension().identifier().toString();
        blocks = new GameLevel(level);
        // No identifier holds a plus sign, so no two dimensions share a file.
        Path file = level.getServer()
                .getWorldPath(LevelResource.ROOT)
                .resolve("hordeflow")
                .resolve(name.replaceAll("[:/]", "+") + ".bin")
                .normalize();
        session = runtime.open(name, blocks, name.hashCode() ^ level.getGameTime(), file);
        entities = new LevelEntities(session, runtime.config());
        hearing = new Hearing(session, runtime.config());
    }

    /** Its identifier, such as {@code minecraft:overworld}. */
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

    /** At most about a second old. A remote console hears only the answers that a command gives at once. */
    public Status status() {
        return status;
    }

    /** Runs an errand at the end of each tick, until it returns false or its owner starts another. */
    public void repeat(Entity owner, BooleanSupplier errand) {
        errands.put(owner, errand);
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
            errands.clear();
            session.startTick();
            return;
        }
        // The tick events go on under `/tick freeze`, though no mob moves.
        ticking = level.tickRateManager().runsNormally();
        entities.update();
        if (ticking) {
            session.startTick();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // If the status fails, the last one stands.
    void endTick() {
        if (!ticking) {
            return;
        }
        entities.update();
        if (ticks++ % SLOW_PERIOD == 0) {
            session.setProtected(blocks.protectedAreas());
            session.status().thenAccept(latest -> status = latest);
        }
        session.endTick();
        errands.values().removeIf(errand -> !errand.getAsBoolean());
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
        level.getAllEntities().forEach(entities::arrived);
    }

    void save() {
        session.save();
        if (!level.noSave()) {
            session.ledger().worldSaving();
        }
    }
}
