package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.fabric.gametest.HandoverGameTests;
import hordeflow.fabric.gametest.LedgerGameTests;
import hordeflow.fabric.gametest.Pacer;
import hordeflow.fabric.gametest.SiegeGameTests;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.fabric.api.gametest.v1.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gamerules.GameRules;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the game tests on the doubles, to show that they can pass before the real game runs them. */
final class GameTestRehearsalTest extends ServerTest {
    static Stream<Method> gameTests() {
        return Stream.of(SiegeGameTests.class, LedgerGameTests.class, HandoverGameTests.class)
                .flatMap(tests -> Stream.of(tests.getMethods()))
                .filter(method -> method.isAnnotationPresent(GameTest.class));
    }

    @BeforeAll
    static void loadTestMod() {
        new Pacer().onInitialize();
    }

    private static String readEnvironment(GameTest rules) throws IOException {
        String file = rules.environment().replace(":", "/test_environment/") + ".json";
        return Files.readString(Path.of("src/gametest/resources/data", file));
    }

    /**
     * The game runs all tests of one environment at once, a few blocks apart. Their zombies would then form groups and
     * hear each other, which no rehearsal shows.
     */
    @Test
    void eachGameTestHasAnEnvironmentOfItsOwn() {
        Set<String> environments = new HashSet<>();
        for (Method test : gameTests().toList()) {
            GameTest rules = Objects.requireNonNull(test.getAnnotation(GameTest.class));
            assertTrue(environments.add(rules.environment()), () -> test.getName() + " shares its environment");
        }
    }

    @ParameterizedTest
    @MethodSource("gameTests")
    void passesOnTheDoubles(Method test) throws ReflectiveOperationException, IOException {
        fill(-1, 63, -1, 8, 72, 8, Blocks.BEDROCK);
        fill(0, 64, 0, 7, 71, 7, Blocks.AIR);
        GameTest rules = Objects.requireNonNull(test.getAnnotation(GameTest.class));
        boolean griefing = !readEnvironment(rules).contains("no_griefing");
        level.getGameRules().values.put(GameRules.MOB_GRIEFING, griefing);
        GameTestHelper framework = new GameTestHelper(level);
        test.invoke(test.getDeclaringClass().getConstructor().newInstance(), framework);
        // As on the game's test server, nothing here waits between ticks, and a test has only the ticks it asks for.
        for (int tick = 0; !framework.poll(); tick++) {
            assertTrue(tick < rules.maxTicks(), () -> test.getName() + " ran out of ticks");
            level.tick();
            ServerTickEvents.END_SERVER_TICK.fire(listener -> listener.onEndTick(server));
            server.runTasks();
        }
    }
}
