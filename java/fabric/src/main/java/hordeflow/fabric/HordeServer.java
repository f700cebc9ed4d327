package hordeflow.fabric;

import hordeflow.runtime.HordeRuntime;
import hordeflow.runtime.Option;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.level.Level;
import org.jspecify.annotations.Nullable;

/** Holds the horde of the running server, and keeps the mod's errors from reaching the game. */
public final class HordeServer {
    private static volatile @Nullable HordeServer running;

    /** This says why no horde could be started. It is null if nothing has failed. */
    private static volatile @Nullable String startFailure;

    private final HordeRuntime runtime = HordeflowMod.startRuntime();
    private final WaitBudget waitBudget = new WaitBudget();
    private final Heartbeat heartbeat = new Heartbeat();
    private final SetupWarnings warnings = new SetupWarnings(runtime.config());
    /** This list is replaced and never changed, so that hooks on any thread can read it without a lock. */
    private volatile List<Dimension> dimensions = List.of();

    private HordeServer() {}

    public static Optional<HordeServer> running() {
        return Optional.ofNullable(running);
    }

    /** Returns why the horde is switched off or never started, with the remedy. */
    public static Optional<String> failure() {
        HordeServer server = running;
        return server == null ? Optional.ofNullable(startFailure) : server.runtime.failure();
    }

    public Heartbeat heartbeat() {
        return heartbeat;
    }

    /** Returns the name of the admin's own preset. */
    public String preset() {
        return runtime.config().option("preset").map(Option::value).orElse("");
    }

    public HordeRuntime runtime() {
        return runtime;
    }

    public WaitBudget waitBudget() {
        return waitBudget;
    }

    public SetupWarnings warnings() {
        return warnings;
    }

    public List<Dimension> dimensions() {
        return dimensions;
    }

    /**
     * Returns the dimension of a level, or null for a client's level. Any thread may call this method, and it allocates
     * nothing.
     */
    public static @Nullable Dimension dimensionOf(Level level) {
        HordeServer server = running;
        if (server == null) {
            return null;
        }
        List<Dimension> dimensions = server.dimensions;
        for (int i = 0; i < dimensions.size(); i++) {
            if (dimensions.get(i).isOf(level)) {
                return dimensions.get(i);
            }
        }
        return null;
    }

    /** Runs a part of the mod. If that throws, the horde is switched off and the game goes on. */
    public static void runSafely(Runnable work) {
        try {
            work.run();
        } catch (Exception | LinkageError cause) {
            fail(cause);
        }
    }

    /** Switches the horde off, and logs one line with the cause and the remedy. */
    static void fail(Throwable cause) {
        String message = describeFailure(cause);
        HordeServer server = running;
        if (server == null) {
            startFailure = message;
            HordeflowMod.LOG.error("{}", message);
        } else {
            server.runtime.fail(message);
        }
    }

    private static String describeFailure(Throwable cause) {
        if (cause instanceof LinkageError) {
            return "The game lacks something that Hordeflow needs (" + cause
                    + "). Use the Hordeflow and Fabric API made for this version of Minecraft.";
        }
        StackTraceElement[] frames = cause.getStackTrace();
        String origin = frames.length == 0 ? "an unknown place" : frames[0].toString();
        return "Hordeflow met an error (" + cause + " at " + origin + "). Zombies are vanilla. "
                + "Restart the server to bring the horde back. " + HordeRuntime.HOW_TO_REPORT;
    }

    /** Runs the work safely in the level's dimension. Nothing happens if the level has no horde. */
    static void runIn(Level level, Consumer<Dimension> work) {
        Dimension dimension = dimensionOf(level);
        if (dimension != null) {
            runSafely(() -> work.accept(dimension));
        }
    }

    static void entityLoaded(Entity entity, ServerLevel level) {
        runIn(level, dimension -> {
            // Items despawn after five minutes, and a player may need longer to fetch what the horde knocked loose.
            if (entity instanceof ItemEntity item
                    && dimension.session().ledger().isHordeActing()) {
                item.setUnlimitedLifetime();
            }
            dimension.entities().queueArrival(entity);
            HordeServer server = running;
            if (dimension.onItsThread() && server != null && server.isHunting()) {
                dimension.entities().suppressOwnSenses(entity);
            }
        });
    }

    private boolean isHunting() {
        return !runtime.paused() && runtime.failure().isEmpty();
    }

    static void runInAll(Consumer<Dimension> work) {
        HordeServer server = running;
        if (server == null) {
            return;
        }
        for (Dimension dimension : server.dimensions) {
            runSafely(() -> work.accept(dimension));
        }
    }

    static void dataPacksReloaded() {
        runInAll(Dimension::tagsChanged);
        runSafely(() -> running().ifPresent(server -> server.warnings.checkBlocks()));
    }

    /**
     * Checks the options that have changed. This runs on every tick, because the config screen changes options without
     * a command.
     */
    static void serverTicked() {
        runSafely(() -> running().ifPresent(server -> {
            server.heartbeat.serverTicked();
            server.warnings.checkChangedOptions();
        }));
    }

    /**
     * Opens a dimension for a level. The first level to load also starts the runtime, because that level's entities can
     * arrive before the server reports that it has started.
     */
    static void open(ServerLevel level) {
        HordeServer server = running;
        boolean isFirstLevel = server == null;
        if (server == null) {
            server = new HordeServer();
            running = server;
            startFailure = null;
            HookCheck.run(server.runtime);
            server.warnings.logAll();
        }
        close(level);
        List<Dimension> dimensions = new ArrayList<>(server.dimensions);
        dimensions.add(new Dimension(server.runtime, level));
        server.dimensions = List.copyOf(dimensions);
        if (isFirstLevel) {
            server.logStart(dimensions.getFirst());
        }
    }

    /** Logs the line by which an admin sees that the mod works. Only a dimension's engine knows the back end. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled.
    private void logStart(Dimension first) {
        String version = HordeflowMod.version();
        Path config = HordeflowMod.configFile();
        first.session().status().whenComplete((status, _) -> {
            if (status == null || runtime.failure().isPresent()) {
                HordeflowMod.LOG.info("Version {} is switched off. /horde status says why.", version);
            } else {
                HordeflowMod.LOG.info(
                        "Version {} has started. Back end: {}. Preset: {}. Config file: {}",
                        version,
                        status.backEnd,
                        preset(),
                        config);
            }
        });
    }

    static void close(ServerLevel level) {
        HordeServer server = running;
        Dimension closing = dimensionOf(level);
        if (server != null && closing != null) {
            runSafely(closing::prepareToClose);
            server.dimensions = server.dimensions.stream()
                    .filter(other -> !other.equals(closing))
                    .toList();
            closing.session().close();
        }
    }

    static void stop() {
        runInAll(Dimension::prepareToClose);
        HordeServer server = running;
        running = null;
        if (server != null) {
            server.runtime.close();
        }
    }
}
