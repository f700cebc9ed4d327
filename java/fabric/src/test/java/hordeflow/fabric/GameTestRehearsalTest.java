package hordeflow.fabric;

import hordeflow.fabric.gametest.HandoverGameTests;
import hordeflow.fabric.gametest.LedgerGameTests;
import hordeflow.fabric.gametest.SiegeGameTests;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.stream.Stream;
import net.fabricmc.fabric.api.gametest.v1.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gamerules.GameRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays the game tests on the doubles, so that their scenes are known to be winnable before the real game runs them. */
final class GameTestRehearsalTest extends ServerTest {
    static Stream<Method> gameTests() {
        return Stream.of(SiegeGameTests.class, LedgerGameTests.class, HandoverGameTests.class)
                .flatMap(tests -> Stream.of(tests.getMethods()))
                .filter(method -> method.isAnnotationPresent(GameTest.class));
    }

    @ParameterizedTest
    @MethodSource("gameTests")
    void passesOnTheDoubles(Method test) throws ReflectiveOperationException {
        fill(-1, 63, -1, 8, 72, 8, Blocks.BEDROCK);
        fill(0, 64, 0, 7, 71, 7, Blocks.AIR);
        boolean griefing = !Objects.requireNonNull(test.getAnnotation(GameTest.class))
                .environment()
                .endsWith("no_griefing");
        level.getGameRules().values.put(GameRules.MOB_GRIEFING, griefing);
        GameTestHelper framework = new GameTestHelper(level);
        test.invoke(test.getDeclaringClass().getConstructor().newInstance(), framework);
        tickUntil(test.getName(), framework::poll);
    }
}
