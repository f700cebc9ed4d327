package hordeflow.live;

import hordeflow.runtime.HordeRuntime;
import hordeflow.runtime.Session;
import hordeflow.runtime.host.Actor;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.kyori.adventure.key.Key;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.event.GlobalEventHandler;
import net.minestom.server.event.entity.EntityDespawnEvent;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerBlockBreakEvent;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.event.server.ServerTickMonitorEvent;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.anvil.AnvilLoader;
import net.minestom.server.tag.Tag;
import net.minestom.server.timer.TaskSchedule;

/** Serves one dimension on a free port of the loopback address. It saves blocks and the game time, but no entities. */
final class LiveServer {
    private static final Key DIMENSION = Key.key("overworld");
    private static final Tag<Long> GAME_TIME = Tag.Long("GameTime").defaultValue(0L);

    final InstanceContainer instance;
    final HordeRuntime runtime;
    final Session<LiveZombie, LivePlayer> session;
    final Stopwatch startOfTick = new Stopwatch();
    final Stopwatch endOfTick = new Stopwatch();
    volatile Pos spawnPoint = new Pos(0.5, 66, 0.5);

    private final PlayerEdits playerEdits = new PlayerEdits();

    /**
     * Call this on the tick scheduler's thread, which then owns the session. Entities and packets run on other threads.
     */
    private LiveServer(Path folder, HordeRuntime runtime) {
        this.runtime = runtime;
        instance = MinecraftServer.getInstanceManager().createInstanceContainer(new AnvilLoader(folder, DIMENSION));
        instance.setGenerator(new Hills());
        instance.setWorldAge(instance.getTag(GAME_TIME));
        LiveLevel level = new LiveLevel(instance, new LiveNight(instance, this::admit));
        session = runtime.open(DIMENSION.asString(), level, 1, folder.resolve("hordeflow/overworld.bin"));
        level.ledger = session.ledger();

        runSessionOnEveryTick(level);
        listenForPlayers();
        listenForBlockChanges();
    }

    private void runSessionOnEveryTick(LiveLevel level) {
        MinecraftServer.getSchedulerManager()
                .scheduleTask(
                        () -> {
                            playerEdits.reportTo(session.ledger());
                            startOfTick.time(session::startTick);
                        },
                        TaskSchedule.nextTick(),
                        TaskSchedule.nextTick());
        GlobalEventHandler events = MinecraftServer.getGlobalEventHandler();
        events.addListener(ServerTickMonitorEvent.class, tick -> {
            level.noteTick(tick.getTickMonitor().getTickTime());
            playerEdits.reportTo(session.ledger());
            endOfTick.time(session::endTick);
        });
    }

    private void listenForPlayers() {
        GlobalEventHandler events = MinecraftServer.getGlobalEventHandler();
        events.addListener(AsyncPlayerConfigurationEvent.class, joining -> {
            joining.setSpawningInstance(instance);
            joining.getPlayer().setRespawnPoint(spawnPoint);
        });
        events.addListener(PlayerSpawnEvent.class, spawn -> session.addPrey(new LivePlayer(spawn.getPlayer())));
        events.addListener(
                EntityDespawnEvent.class,
                gone -> session.remove(gone.getEntity().getEntityId()));
        events.addListener(PlayerDisconnectEvent.class, left -> {
            if (!left.getPlayer().isDead()) {
                session.playerLoggedOut(new LivePlayer(left.getPlayer()));
            }
        });
    }

    private void listenForBlockChanges() {
        GlobalEventHandler events = MinecraftServer.getGlobalEventHandler();
        events.addListener(
                PlayerBlockPlaceEvent.class,
                place -> playerEdits.add(
                        place.getBlockPosition(), instance.getBlock(place.getBlockPosition()), place.getBlock()));
        events.addListener(
                PlayerBlockBreakEvent.class,
                mined -> playerEdits.add(mined.getBlockPosition(), mined.getBlock(), mined.getResultBlock()));
        events.addListener(InstanceBlockUpdateEvent.class, update -> {
            Point at = update.getBlockPosition();
            session.blockChanged(at.blockX(), at.blockY(), at.blockZ());
        });
    }

    /** Makes a fault on this thread end the process, which Minestom's threads would otherwise keep alive. */
    static void haltOnFault() {
        Thread.currentThread().setUncaughtExceptionHandler((_, fault) -> {
            fault.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
    }

    static LiveServer start(Path folder, Level leastLogged) {
        MinecraftServer server = MinecraftServer.init(new Auth.Offline());
        MinecraftServer.getExceptionManager().setExceptionHandler(fault -> {
            System.err.print("ERROR ");
            fault.printStackTrace();
        });
        HordeRuntime runtime = HordeRuntime.start(folder, folder.resolve("config.json"), (level, line) -> {
            if (level.compareTo(leastLogged) >= 0) {
                System.err.println(level + " " + line);
            }
        });
        server.start("127.0.0.1", 0);
        return betweenTicks(() -> new LiveServer(folder, runtime));
    }

    /** Runs the work on the session's thread, and waits for its result. */
    static <T> T betweenTicks(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, MinecraftServer.getSchedulerManager())
                .join();
    }

    static void runBetweenTicks(Runnable work) {
        CompletableFuture.runAsync(work, MinecraftServer.getSchedulerManager()).join();
    }

    int port() {
        return MinecraftServer.getServer().getPort();
    }

    /** Returns the zombie's id. */
    int summon(Pos at) {
        LiveZombie zombie = new LiveZombie(new ZombieEntity(), Actor.NOBODY);
        zombie.entity.setInstance(instance, at).join();
        admit(zombie);
        return zombie.id();
    }

    private void admit(LiveZombie zombie) {
        session.addZombie(zombie);
    }

    void stop() {
        CompletableFuture<Void> saved = betweenTicks(this::closeAndSave);
        saved.join();
        MinecraftServer.stopCleanly();
    }

    private CompletableFuture<Void> closeAndSave() {
        playerEdits.reportTo(session.ledger());
        runtime.close();
        instance.setTag(GAME_TIME, instance.getWorldAge());
        return CompletableFuture.allOf(instance.saveInstance(), instance.saveChunksToStorage());
    }
}
