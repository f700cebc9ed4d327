package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import doubles.Log;
import hordeflow.api.BlockPoint;
import hordeflow.api.Horde;
import hordeflow.api.Hordeflow;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.EntitySpawnReason;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EntityTypes;
import net.minecraft.world.entity.monster.zombie.Zombie;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The server keeps running when the mod fails, when a hook is missing, and when other threads reach the hooks. */
final class FailureTest extends ServerTest {
    @Test
    void aMissingGameMemberSwitchesTheHordeOffWithOneLine() {
        ServerPlayer player = player(0, 0);
        Zombie zombie = hunter(0, -30, player);
        tickUntil("a hunt", () -> held(zombie));
        spawn(
                new EntityType<Zombie>("minecraft:zombie", (type, in) -> new Zombie(type, in) {
                    @Override
                    public boolean isLeashed() {
                        throw new NoSuchMethodError("Mob.isLeashed()");
                    }
                }),
                5,
                5);
        tick(5);
        assertMentions("Mob.isLeashed()", takeProblem());
        assertFalse(held(zombie));
        assertMentions("Mob.isLeashed()", run("horde status").refused);
    }

    @Test
    void hooksOnAWorkerReturnWhileTheServerThreadWaitsForIt() throws Exception {
        ServerPlayer player = player(0, 0);
        tick(5);
        LevelChunk generating = new LevelChunk(level, new ChunkPos(100, 100));
        BlockPos far = new BlockPos(1600, 64, 1600);
        // The doubles throw if the world is read from here.
        CompletableFuture.runAsync(
                        () -> {
                            generating.setBlockState(far, Blocks.DIRT.defaultBlockState(), 0);
                            level.gameEvent(GameEvent.EXPLODE, new Vec3(1600, 64, 1600), new GameEvent.Context(player));
                            EntityTypes.ZOMBIE
                                    .spawn(level, far, EntitySpawnReason.SPAWNER)
                                    .setTarget(player);
                        },
                        work -> Thread.ofPlatform().start(work))
                .get(30, TimeUnit.SECONDS);
        assertEquals(Set.of(), level.entities.getLast().entityTags(), "nothing is decided on the worker");
    }

    @Test
    void aBlockThatAnotherModSetsOnAWorkerReachesTheEngine() {
        hunter(0, -12, player(0, 0));
        Horde horde = dimension().session();
        fillOnAWorker(new BlockPos(3, 64, -5));
        tickUntil(
                "a look at the section",
                () -> horde.requestBreach(new BlockPoint(3, 64, -5)).join());
        assertFalse(horde.requestBreach(new BlockPoint(9, 66, -7)).join());
        fillOnAWorker(new BlockPos(9, 66, -7));
        tick(1);
        assertTrue(horde.requestBreach(new BlockPoint(9, 66, -7)).join());
    }

    private void fillOnAWorker(BlockPos at) {
        LevelChunk chunk =
                Objects.requireNonNull(level.chunks.loaded.get(new ChunkPos(at.getX() >> 4, at.getZ() >> 4)));
        CompletableFuture.runAsync(
                        () -> chunk.setBlockState(at, Blocks.STONE.defaultBlockState(), 0),
                        work -> Thread.ofPlatform().start(work))
                .join();
    }

    @Test
    void fiftyWorldsInOneClientLeaveNoThreadBehind() throws IOException {
        Path tasks = Path.of("/proc/self/task");
        assumeTrue(Files.isDirectory(tasks), "native threads are counted on Linux");
        long before = 0;
        for (int world = 0; world < 50; world++) {
            hunter(0, -5, player(0, 0));
            tick(2);
            stop();
            before = world == 0 ? count(tasks) : before;
            start();
        }
        stop();
        // The JVM starts a few threads of its own as it runs.
        assertTrue(count(tasks) < before + 10);
    }

    private static long count(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.count();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "checkDespawn, could not hook into Mob., off",
        "fall, could not hook into FallingBlockEntity., off",
        "gameEvent, will not hear, on",
        "tickPrecipitation, snow and ice will keep holes from healing, on",
        "tickNonPassenger, waiting zombies will not rest, on",
        "tickFluid, floods and blocks that fall will not be healed, on"
    })
    void aHookThatFindsNoTargetIsNamedAtStartUpAndInTheStatus(String method, String line, String horde)
            throws Exception {
        String output = runGameWithout(method);
        assertMentions(line, output);
        assertMentions("1 line, horde " + horde, output);
        assertMentions(line, output.substring(output.indexOf("Status: ")));
    }

    @Test
    void theCommandRepeatsAnErrorFromInitialisation() throws Exception {
        String output = runGameWithout("serverboundPlay");
        assertMentions("serverboundPlay", output.substring(output.indexOf("Status: ")));
    }

    /** Starts a server in a game that lacks the method, and returns what it prints. */
    private String runGameWithout(String method) throws Exception {
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-javaagent:" + System.getProperty("hordeflow.weaver"),
                        "-Ddoubles.withoutMethod=" + method,
                        "-cp",
                        System.getProperty("java.class.path"),
                        UpdatedGame.class.getName(),
                        gameFolder.resolve("updated").toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, game.waitFor(), output);
        return output;
    }

    /** This class runs in its own JVM, because mixins are applied to a class only once. */
    static final class UpdatedGame extends ServerTest {
        public static void main(String[] arguments) {
            UpdatedGame game = new UpdatedGame();
            game.gameFolder = Path.of(arguments[0]);
            game.boot();
            game.tick(5);
            boolean off = Hordeflow.horde("minecraft:overworld").isEmpty();
            System.out.println(Log.PROBLEMS + ": " + Log.PROBLEMS.size() + " line, horde " + (off ? "off" : "on"));
            CommandSourceStack console = game.run("horde status");
            System.out.println("Status: " + console.said + console.refused);
            game.stop();
        }
    }
}
