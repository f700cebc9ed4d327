package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import hordeflow.api.Claims;
import hordeflow.api.Hordeflow;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.gamerules.GameRules;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commands tell an operator why the horde will not dig at a position, and that spawned zombies will burn. */
final class CommandWarningsTest extends ServerTest {
    private final Claims claim = (_, min, max) -> min.x() <= 3 && max.x() >= 0;

    @AfterEach
    void removeClaim() {
        Hordeflow.removeClaims(claim);
    }

    /** Returns what three commands say to an operator at the world's spawn. */
    private List<String> answers() {
        ServerPlayer admin = player(0, 0);
        admin.operator = true;
        hunter(2, 0, admin);
        tick(25);
        return Stream.of("status", "inspect", "spawn 3")
                .map(command -> run(admin.createCommandSourceStack(), "horde " + command)
                        .said
                        .toString())
                .toList();
    }

    private void assertAllSay(String cause) {
        answers().forEach(answer -> assertMentions(cause, answer));
    }

    @Test
    void thereIsNoWarningWithoutACause() {
        answers().forEach(answer -> assertFalse(answer.contains("will "), answer));
    }

    @Test
    void spawnProtectionIsNamed() {
        server.getPlayerList().getOps().names.add("admin");
        assertAllSay("because that is in spawn protection");
    }

    @Test
    void aClaimIsNamed() {
        Hordeflow.addClaims(claim);
        assertAllSay("because that is in a claim");
    }

    @Test
    void theBorderIsNamed() {
        level.getWorldBorder().radius = 0;
        assertAllSay("because that is past the world border");
    }

    @Test
    void theGameRuleAndAPurgeAreBothNamed() {
        level.getGameRules().values.put(GameRules.MOB_GRIEFING, false);
        run("horde purge");
        assertAllSay("because the game rule mob_griefing is off");
        assertAllSay("because a purge is running");
    }

    @ParameterizedTest
    @CsvSource({
        "blockOpsEnabled, false",
        "preset, harmless",
        "blockOpsPerTick, 0",
        "blockOpsDimensions, the_nether",
        "blockOpsNightOnly, true",
        "breakProgressPerTick, 0",
        "maxConcurrentBreaks, 0"
    })
    void anOptionIsNamed(String option, String value) {
        level.bright = true;
        set(option, value);
        assertAllSay(option + " ");
    }

    @Test
    void spawnWarnsOfTheSunButNotUnderARoofOrInTheRain() {
        level.bright = true;
        assertMentions("The sun will burn 3 of them", run("horde spawn 3 0 64 0").said);
        fill(15, 70, -5, 25, 70, 5, Blocks.STONE);
        assertEquals(List.of("Spawned 3 zombies."), run("horde spawn 3 20 64 0").said);
        level.raining = true;
        assertEquals(List.of("Spawned 3 zombies."), run("horde spawn 3 0 64 0").said);
    }
}
