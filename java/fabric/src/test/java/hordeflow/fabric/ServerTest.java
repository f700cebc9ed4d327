package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import doubles.Log;
import doubles.Mod;
import doubles.Tags;
import hordeflow.fabric.gametest.Pacer;
import hordeflow.fabric.host.GameZombie;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLevelEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.loader.api.FabricLoader;
import net.minecraft.client.Minecraft;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.core.BlockPos;
import net.minecraft.server.dedicated.DedicatedServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.chunk.LevelChunk;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * The base of the adapter's tests. It boots the mod's real entry point and the real engine on the doubles. The world is
 * flat stone up to y = 63, and is loaded for 48 blocks around the origin.
 */
@SuppressWarnings("NullAway.Init") // JUnit sets the fields.
abstract class ServerTest {
    /** Files are written in real time, so a wait is limited in seconds and not in ticks. */
    private static final long WAIT_TIMEOUT_SECONDS = 60;

    @TempDir
    Path gameFolder;

    DedicatedServer server;
    ServerLevel level;

    @BeforeEach
    void boot() {
        Tags.reset();
        Mod.RESOURCE_PACK.clear();
        Log.PROBLEMS.clear();
        Log.NOTES.clear();
        FabricLoader.MODS.clear();
        FabricLoader.GAME_DIR.set(gameFolder);
        Mod.initialise();
        start();
    }

    /** Fails if a warning or an error is left in the log. A test that expects one calls {@link #takeProblem}. */
    @AfterEach
    void shutDown() {
        Minecraft.getInstance().gui.setScreen(null);
        ClientPlayNetworking.player = null;
        stop();
        assertEquals(List.of(), level.chunks.loadedByAccident, "chunks that the mod loaded");
        assertEquals(List.of(), Log.PROBLEMS);
    }

    void start() {
        server = new DedicatedServer();
        CommandRegistrationCallback.EVENT.fire(listener -> listener.register(server.commands, null, null));
        level = load("minecraft:overworld");
        // A slow machine must not look like a paused server.
        HordeServer.running().ifPresent(horde -> horde.heartbeat().longestGap = Duration.ofDays(1));
    }

    void stop() {
        ServerLifecycleEvents.SERVER_STOPPING.fire(listener -> listener.onServerStopping(server));
        server.levels.forEach(each -> ServerLevelEvents.UNLOAD.fire(listener -> listener.onLevelUnload(server, each)));
        server.levels.clear();
    }

    ServerLevel load(String dimension) {
        ServerLevel loaded = new ServerLevel(server, dimension);
        for (int x = -3; x < 3; x++) {
            for (int z = -3; z < 3; z++) {
                loaded.chunks.loaded.put(new ChunkPos(x, z), new LevelChunk(loaded, new ChunkPos(x, z)));
            }
        }
        server.levels.add(loaded);
        ServerLevelEvents.LOAD.fire(listener -> listener.onLevelLoad(server, loaded));
        return loaded;
    }

    Path configFile() {
        return gameFolder.resolve("config/oas/lethalbreed.json");
    }

    void restartWith(String config) throws IOException {
        stop();
        Files.writeString(configFile(), config);
        start();
    }

    void reloadDataPacks() {
        ServerLifecycleEvents.END_DATA_PACK_RELOAD.fire(listener -> listener.endDataPackReload(server, null, true));
    }

    Dimension dimension() {
        return Objects.requireNonNull(HordeServer.dimensionOf(level));
    }

    /** Runs the server for some ticks. Orders arrive one tick late, as on a server that keeps up. */
    void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            server.levels.forEach(ServerLevel::tick);
            ServerTickEvents.END_SERVER_TICK.fire(listener -> listener.onEndTick(server));
            settle();
        }
    }

    /** Waits for the engines and their solves, and delivers what they have answered. */
    void settle() {
        boolean ranTasks;
        do {
            Pacer.awaitEngines();
            boolean serverRanTasks = server.runTasks();
            boolean clientRanTasks = Minecraft.getInstance().runTasks();
            ranTasks = serverRanTasks || clientRanTasks;
        } while (ranTasks);
    }

    void tickUntil(String what, BooleanSupplier done) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(WAIT_TIMEOUT_SECONDS);
        while (!done.getAsBoolean()) {
            assertTrue(System.nanoTime() < deadline, () -> "never: " + what + "; the log has " + Log.PROBLEMS);
            tick(1);
        }
    }

    CommandSourceStack run(CommandSourceStack source, String command) {
        assertDoesNotThrow(() -> source.perform(command));
        settle();
        return source;
    }

    /** Runs a command from the console. */
    CommandSourceStack run(String command) {
        return run(new CommandSourceStack(level, null), command);
    }

    void set(String option, Object value) {
        assertEquals(List.of(), run("horde config set " + option + " " + value).refused);
    }

    String option(String name) {
        return HordeServer.running()
                .orElseThrow()
                .runtime()
                .config()
                .option(name)
                .orElseThrow()
                .value();
    }

    /** Empties the log, and returns its one problem. */
    static String takeProblem() {
        assertEquals(1, Log.PROBLEMS.size(), Log.PROBLEMS::toString);
        return Log.PROBLEMS.removeFirst();
    }

    static void assertMentions(String part, Object whole) {
        assertTrue(whole.toString().contains(part), () -> whole + " lacks \"" + part + "\"");
    }

    <T extends Entity> T spawn(EntityType<T> type, int x, int z) {
        return type.spawn(level, new BlockPos(x, 64, z), EntitySpawnReason.NATURAL);
    }

    /** Spawns a player who has enough health to outlast any test, and whose grace period after joining is over. */
    ServerPlayer player(int x, int z) {
        ServerPlayer player = spawn(EntityTypes.PLAYER, x, z);
        player.health = 1000;
        player.tickCount = 100_000;
        return player;
    }

    /** Spawns a zombie that always knows where its prey is. */
    Zombie hunter(int x, int z, Entity prey) {
        Zombie zombie = spawn(EntityTypes.ZOMBIE, x, z);
        GameZombie.of(zombie).hunt(prey);
        return zombie;
    }

    /** Returns whether the horde has suppressed the mob's own movement and targeting. */
    static boolean held(Mob mob) {
        return mob.tickCount >= 2 && !mob.ownMovement.running && !mob.ownTargeting.running;
    }

    static boolean bitten(LivingEntity prey) {
        return prey.getLastHurtByMob() != null;
    }

    Block blockAt(int x, int y, int z) {
        return level.getBlockState(new BlockPos(x, y, z)).getBlock();
    }

    void put(int x, int y, int z, Block block) {
        level.setBlock(new BlockPos(x, y, z), block.defaultBlockState(), 2 | 16);
    }

    /** Sets a block as if the world had been saved with it. Nobody changes it, so the ledger hears of no cause. */
    void putAsSaved(int x, int y, int z, Block block) {
        level.chunks.getChunkNow(x >> 4, z >> 4).loadBlock(new BlockPos(x, y, z), block.defaultBlockState());
        dimension().session().blockChanged(x, y, z);
    }

    void fill(int fromX, int fromY, int fromZ, int toX, int toY, int toZ, Block block) {
        for (int x = fromX; x <= toX; x++) {
            for (int y = fromY; y <= toY; y++) {
                for (int z = fromZ; z <= toZ; z++) {
                    put(x, y, z, block);
                }
            }
        }
    }

    /** Builds a bedrock corridor, two blocks high, along x from -7 to 7 at z = 0. A plug blocks it at x = 0. */
    void corridor(Block plug) {
        fill(-8, 63, -1, 8, 66, 1, Blocks.BEDROCK);
        fill(-7, 64, 0, 7, 65, 0, Blocks.AIR);
        fill(0, 64, 0, 0, 65, 0, plug);
    }

    /** Builds a plugged corridor with a hunter on one side, and returns the prey on the other side. */
    ServerPlayer siege(Block plug) {
        corridor(plug);
        ServerPlayer prey = player(4, 0);
        hunter(-3, 0, prey);
        return prey;
    }

    void assertPlugStands(Block plug) {
        assertEquals(List.of(plug, plug), List.of(blockAt(0, 64, 0), blockAt(0, 65, 0)));
    }

    /** Asserts that the plug is untouched after enough time to dig through dirt several times. */
    void assertNoDigging(Block plug) {
        tickUntil("a solved field", () -> dimension().status().solves > 0);
        tick(300);
        assertPlugStands(plug);
        assertEquals(Map.of(), level.cracks);
    }
}
