package hordeflow.runtime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A small host on the real library, with one dimension. */
final class TestServer implements AutoCloseable {
    /** The library stays loaded, and on Windows locked, so it cannot be in a folder that a test deletes. */
    static final Path GAME_FOLDER = Path.of("build", "game");

    static final String DIMENSION = "test:flat";

    final TestWorld world = new TestWorld();
    final TestLog log = new TestLog();
    final List<TestZombie> zombies = new ArrayList<>();
    final TestPrey player = new TestPrey(1, 0.5, 64, 0.5);
    final HordeRuntime runtime;
    final LevelSession<TestZombie, TestPrey> session;

    TestServer(Path folder) {
        runtime = HordeRuntime.start(GAME_FOLDER, configFile(folder), log);
        session = (LevelSession<TestZombie, TestPrey>)
                runtime.<TestZombie, TestPrey>open(DIMENSION, world, 1, saveFile(folder));
        world.listener = session::blockChanged;
        world.ledger = session.ledger()::blockChanging;
        world.actors.add(player);
        session.addPrey(player);
    }

    static TestServer configured(Path folder, String json) {
        try {
            Files.writeString(configFile(folder), json);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        return new TestServer(folder);
    }

    static Path configFile(Path folder) {
        return folder.resolve("config.json");
    }

    static Path saveFile(Path folder) {
        return folder.resolve("world").resolve("horde.json");
    }

    /** Adds a zombie that hunts the player. */
    TestZombie spawn(double x, double z) {
        return add(new TestZombie(world, zombies.size() + 2, x, 64, z));
    }

    TestZombie add(TestZombie zombie) {
        zombie.hunting = player.id;
        zombies.add(zombie);
        world.actors.add(zombie);
        session.addZombie(zombie);
        return zombie;
    }

    /** Does what the game does between {@code startTick} and {@code endTick}. */
    void moveEverybody() {
        world.time++;
        zombies.forEach(TestZombie::move);
    }

    /** Waits for the step that is running, as the rest of a real tick would. */
    void settle() {
        session.status().exceptionally(_ -> null).join();
    }

    void tick() {
        session.startTick();
        moveEverybody();
        session.endTick();
        settle();
    }

    /** Fields are solved in real time, so each tick waits a little for them. */
    void tickUntil(String what, BooleanSupplier done) {
        for (int ticks = 0; !done.getAsBoolean(); ticks++) {
            if (ticks == 6000 || runtime.failure().isPresent()) {
                throw new AssertionError(
                        "%s did not happen in %d ticks: %s".formatted(what, ticks, log.at(Level.ERROR)));
            }
            tick();
            LockSupport.parkNanos(500_000);
        }
    }

    @Override
    public void close() {
        runtime.close();
    }
}
