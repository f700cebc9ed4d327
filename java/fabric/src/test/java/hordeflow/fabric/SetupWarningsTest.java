package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import doubles.Log;
import doubles.Tags;
import java.io.IOException;
import java.util.List;
import net.fabricmc.loader.api.FabricLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The admin is told of protection that does not work. */
final class SetupWarningsTest extends ServerTest {
    private String status() {
        return run("horde status").said.toString();
    }

    private void restartWithMods(String mods) {
        stop();
        FabricLoader.MODS.addAll(List.of(mods.split(" ")));
        start();
        load("minecraft:the_nether");
        tick(3);
    }

    @ParameterizedTest
    @CsvSource({
        "flan, Flan, Common Protection API.",
        "goml, Get Off My Lawn, Common Protection API.",
        "cadmus, Cadmus, Common Protection API.",
        "ftbchunks common-protection-api, FTB Chunks, FTB XMod Compat.",
        "ftbchunks ftbxmodcompat, FTB Chunks, Common Protection API.",
        "openpartiesandclaims, Open Parties and Claims, 'Common Bridge, Common Protection API.'"
    })
    void aClaimModThatCannotBeAskedIsNamedOnceInTheLogAndInTheStatus(String mods, String name, String remedy) {
        restartWithMods(mods);

        String warning = takeProblem().replace("[Hordeflow] ", "");
        assertMentions("cannot ask " + name, warning);
        assertMentions("install: " + remedy, warning);
        assertMentions(warning, status());
    }

    @Test
    void claimModsWithAllThatTheyNeedCauseNoWarning() {
        restartWithMods("flan ftbchunks ftbxmodcompat openpartiesandclaims common-bridge common-protection-api");
        assertFalse(status().contains("cannot ask"));
    }

    @ParameterizedTest
    @CsvSource({
        "breakDenyList, drit dirt, minecraft:drit",
        "breakAllowList, #dors #doors, #minecraft:dors",
        "flowBlockCosts, ston=5 stone=5, minecraft:ston"
    })
    void anEntryThatMatchesNothingIsNamedUntilItIsRemoved(String option, String value, String entry) {
        Object answer = run("horde config set " + option + " " + value).said;
        tick(3);

        String warning = takeProblem().replace("[Hordeflow] ", "");
        assertMentions(entry + " in the option " + option + " matches no block", warning);
        assertMentions(warning, answer);
        assertMentions(warning, status());

        run("horde config reset " + option);
        assertFalse(status().contains("matches no block"));
    }

    @Test
    void anEntryOfAStageThatHasNotBegunIsNamedAtStartUp() throws IOException {
        restartWith("""
            {"stages": [{"name": "late", "day": 30, "options": {"breakDenyList": ["drit"]}}]}
            """);
        assertMentions("minecraft:drit in the option breakDenyList of the stage late", takeProblem());
    }

    @Test
    void aChangeWithoutACommandIsCheckedAtTheNextTick() {
        HordeServer.running()
                .orElseThrow()
                .runtime()
                .config()
                .set("breakDenyList", "drit")
                .join();
        tick(1);
        assertMentions("minecraft:drit", takeProblem());
    }

    @Test
    void tagsAreCheckedAgainWhenTheDataPacksAreReloaded() {
        Tags.of("pack:walls").add("minecraft:dirt");
        set("breakDenyList", "#pack:walls");
        assertEquals(List.of(), Log.PROBLEMS);

        Tags.of("pack:walls").clear();
        reloadDataPacks();
        assertMentions("#pack:walls", takeProblem());

        Tags.of("pack:walls").add("minecraft:dirt");
        reloadDataPacks();
        assertFalse(status().contains("matches no block"));
    }
}
