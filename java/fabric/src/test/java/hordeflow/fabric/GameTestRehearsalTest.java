package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertTrue;

import hordeflow.fabric.gametest.HandoverGameTests;
import hordeflow.fabric.gametest.LedgerGameTests;
import hordeflow.fabric.gametest.Pacer;
import hordeflow.fabric.gametest.SiegeGameTests;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.stream.Stream;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.fabric.api.gametest.v1.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gamerules.GameRules;
import org.junit.jupiter.api.BeforeAll;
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

    @ParameterizedTest
    @MethodSource("gameTests")
    void passesOnTheDoubles(Method test) throws ReflectiveOperationException {
        fill(-1, 63, -1, 8, 72, 8, Blocks.BEDROCK);
        fill(0, 64, 0, 7, 71, 7, Blocks.AIR);
        GameTest rules = Objects.requireNonNull(test.getAnnotation(GameTest.class));
        boolean griefing = !rules.environment().endsWith("no_griefing");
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
