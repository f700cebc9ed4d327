package hordeflow.fabric;

import hordeflow.runtime.HordeRuntime;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.level.Level;
import org.jspecify.annotations.Nullable;

/** The horde of the running server, and the guard between the game and everything that the mod does. */
public final class HordeServer {
    private static volatile @Nullable HordeServer running;

    private final HordeRuntime runtime = HordeflowMod.startRuntime();
    private final WaitBudget waitBudget = new WaitBudget();
    private final SetupWarnings warnings = new SetupWarnings(runtime.config());
    /** Replaced whole, so that hooks on any thread read it without a lock. */
    private volatile List<Dimension> dimensions = List.of();

    private HordeServer() {}

    public static Optional<HordeServer> running() {
        return Optional.ofNullable(running);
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

    /** Null for a client's level. Any thread may call this, and it allocates nothing. */
    public static @Nullable Dimension dimensionOf(Level level) {
        HordeServer server = running;
        List<Dimension> all = server == null ? List.of() : server.dimensions;
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).isOf(level)) {
                return all.get(i);
            }
        }
        return null;
    }

    /** Runs a part of the mod. If that throws, the horde is switched off and the game goes on. */
    public static void guard(Runnable work) {
        try {
            work.run();
        } catch (Exception | LinkageError cause) {
            fail(cause);
        }
    }

    static void fail(Throwable cause) {
        String line = cause instanceof LinkageError
                ? "The game lacks something that Hordeflow needs (" + cause
                        + "). Use the Hordeflow and Fabric API made for this version of Minecraft."
                : "Hordeflow met an error (" + cause + " at "
                        + Stream.of(cause.getStackTrace())
                                .findFirst()
                                .map(String::valueOf)
                                .orElse("an unknown place")
                        + "). Restart the server, and please report it.";
        running().ifPresentOrElse(server -> server.runtime.fail(line), () -> HordeflowMod.LOG.error("{}", line));
    }

    static void in(Level level, Consumer<Dimension> work) {
        Dimension dimension = dimensionOf(level);
        if (dimension != null) {
            guard(() -> work.accept(dimension));
        }
    }

    static void entityLoaded(Entity entity, ServerLevel level) {
        in(level, dimension -> {
            // A player may not be back in five minutes to pick up what the horde has knocked loose.
            if (entity instanceof ItemEntity item
                    && dimension.session().ledger().isHordeActing()) {
                item.setUnlimitedLifetime();
            }
            dimension.entities().arrived(entity);
            if (dimension.onItsThread()
                    && running().filter(HordeServer::isHunting).isPresent()) {
                dimension.entities().holdSenses(entity);
            }
        });
    }

    private boolean isHunting() {
        return !runtime.paused() && runtime.failure().isEmpty();
    }

    static void inAll(Consumer<Dimension> work) {
        running().ifPresent(server -> server.dimensions.forEach(dimension -> guard(() -> work.accept(dimension))));
    }

    static void dataPacksReloaded() {
        inAll(Dimension::tagsChanged);
        guard(() -> running().ifPresent(server -> server.warnings.checkBlocks()));
    }

    /** The config screen changes options without a command. */
    static void serverTicked() {
        guard(() -> running().ifPresent(server -> server.warnings.checkChangedOptions()));
    }

    /** The first level to load starts the runtime: its entities can arrive before the server says it has started. */
    static void open(ServerLevel level) {
        HordeServer server = running;
        if (server == null) {
            server = new HordeServer();
            running = server;
            HookCheck.run(server.runtime);
            server.warnings.logAll();
        }
        close(level);
        server.dimensions = Stream.concat(server.dimensions.stream(), Stream.of(new Dimension(server.runtime, level)))
                .toList();
    }

    static void close(ServerLevel level) {
        HordeServer server = running;
        Dimension gone = dimensionOf(level);
        if (server != null && gone != null) {
            guard(gone::prepareToClose);
            server.dimensions = server.dimensions.stream()
                    .filter(other -> !other.equals(gone))
                    .toList();
            gone.session().close();
        }
    }

    static void stop() {
        inAll(Dimension::prepareToClose);
        HordeServer server = running;
        running = null;
        if (server != null) {
            server.runtime.close();
        }
    }
}
