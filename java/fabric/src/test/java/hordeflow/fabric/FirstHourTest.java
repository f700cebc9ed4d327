package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import doubles.Log;
import doubles.Mod;
import hordeflow.fabric.host.GameHandover;
import hordeflow.runtime.wire.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import net.fabricmc.loader.api.FabricLoader;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests what tells a new admin that the mod works, or why it does not. */
final class FirstHourTest extends ServerTest {
    private static final String VERSION = Mod.manifest().get("version").getAsString();

    private CommandSourceStack operator() {
        ServerPlayer player = player(0, 0);
        player.operator = true;
        return player.createCommandSourceStack();
    }

    private boolean isPurging() {
        return dimension().session().status().join().purging;
    }

    private static List<String> notesWith(String text) {
        return Log.NOTES.stream().filter(line -> line.contains(text)).toList();
    }

    @Test
    void oneLineAtStartUpGivesTheVersionTheBackEndThePresetAndTheConfigFile() {
        load("minecraft:the_nether");
        tick(1);
        List<String> lines = notesWith(VERSION);
        assertEquals(1, lines.size(), Log.NOTES::toString);
        for (String part : List.of("CPU", "Preset: default", configFile().toString())) {
            assertMentions(part, lines);
        }
        assertTrue(Log.NOTES.stream().allMatch(line -> line.startsWith("[Hordeflow] ")), Log.NOTES::toString);
    }

    @Test
    void theBareCommandShowsTheVersionAndOneLineForEachCommand() throws CommandSyntaxException {
        List<String> said = run("horde").said;
        assertMentions(VERSION, said.getFirst());
        assertEquals(server.commands.complete("horde ", operator()).size(), said.size());
        assertEquals(said, run("horde help").said);
    }

    @Test
    void everyCommandAnswersWithoutItsArguments() throws CommandSyntaxException {
        assertAnswersWithEveryWord("horde");
    }

    private void assertAnswersWithEveryWord(String command) throws CommandSyntaxException {
        CommandSourceStack answered = run(operator(), command);
        assertFalse(answered.said.isEmpty() && answered.refused.isEmpty(), command);
        // After three words come the names of options and sections.
        if (command.chars().filter(letter -> letter == ' ').count() < 2) {
            for (String word : server.commands.complete(command + " ", operator())) {
                assertAnswersWithEveryWord(command + " " + word);
            }
        }
    }

    @Test
    void aCommandThatLacksItsArgumentsFailsWithItsHelp() {
        assertMentions("/horde undo <radius>", run("horde undo").refused);
        assertMentions("set <option> <value>", run("horde config set navSpeed").refused);
    }

    @Test
    void reloadListsWhatChanged() throws IOException {
        assertMentions("No option has changed", run("horde config reload").said);
        Files.writeString(configFile(), "{navSpeed: 1.5}");
        assertEquals(List.of("navSpeed changed from 1.0 to 1.5"), run("horde config reload").said);
    }

    @Test
    void aMistypedOptionIsRefusedWithoutAnErrorInTheLog() {
        assertMentions("did you mean navSpeed?", run("horde config set navSped 1").refused);
        assertEquals(List.of(), Log.PROBLEMS);
    }

    @Test
    void statusBlamesABrokenConfigFileUntilItIsFixed() throws IOException {
        restartWith("{\n navSpeed 1 }");
        Log.PROBLEMS.clear();
        tick(25);
        String said = run("horde status").said.toString();
        assertMentions("lethalbreed.json line 2", said);
        assertMentions("because the config file has an error", said);
        assertFalse(said.contains("blockOpsEnabled"), said);

        Files.writeString(configFile(), "{}");
        run("horde config reload");
        tick(25);
        assertFalse(run("horde status").said.toString().contains("onfig"));
    }

    @Test
    void statusShowsTheVersionThePresetTheHooksAndTheClaimMods() {
        set("preset", "brutal");
        List<String> said = run("horde status").said;
        assertMentions(VERSION, said.getFirst());
        assertMentions("Preset: brutal", said.getFirst());
        assertMentions("All hooks into the game are in place: block changes,", said);
        assertMentions("No claim mod", said);

        FabricLoader.MODS.addAll(List.of("flan", "ftbchunks", "common-protection-api"));
        assertMentions("respect: Flan, any mod that supports Common Protection API.", run("horde status").said);
    }

    @Test
    void theReportIsOneEntryOfTheLogWithTheModsTheStatusAndTheChangedOptions() {
        FabricLoader.MODS.add("lithium");
        set("navSpeed", 1.5);
        List<String> said = run("horde status report").said;
        assertEquals(1, said.size());
        assertMentions("logs/latest.log", said);
        String report = notesWith("End of report").getFirst();
        for (String part : List.of(VERSION, "Java 25", "lithium 1.0", "All hooks", "overworld", "navSpeed = 1.5")) {
            assertMentions(part, report);
        }
    }

    @Test
    void theReportAndTheHelpStillWorkAfterAFailure() {
        HordeServer.fail(new IllegalStateException("out of cheese"));
        assertMentions("/horde status report", takeProblem());
        assertMentions("out of cheese", run("horde").said);
        run("horde status report");
        assertMentions("out of cheese", notesWith("End of report"));
    }

    @Test
    void aPlayerMustConfirmAPurgeButNotACheckOfItsProgress() {
        assertMentions("/horde purge confirm", run(operator(), "horde purge").said);
        assertFalse(isPurging());
        assertMentions("complete", run(operator(), "horde purge confirm").said);
        assertTrue(isPurging());
        assertMentions("complete", run(operator(), "horde purge").said);
    }

    @ParameterizedTest
    @ValueSource(strings = {"console", "function", "command block"})
    void aScriptPurgesWithoutConfirming(String script) {
        HordeServer.running().orElseThrow().waitBudget().allowance = Duration.ofMinutes(1);
        CommandSourceStack source = script.equals("console") ? new CommandSourceStack(level, null) : operator();
        source.silent = script.equals("function");
        if (script.equals("command block")) {
            source.callback = (_, _) -> {};
        }
        run(source, "horde purge");
        assertTrue(isPurging());
    }

    @Test
    void aDimensionWithoutAClockHasNoDays() {
        level.hasClock = false;
        Level rules = new Level();
        new GameHandover(level).describe(rules);
        assertFalse(rules.hasDayTime);
    }

    @Test
    void theLogDoesNotTakeAChairForAir() {
        Block chair = new Block("examplemod:chair", 0.5f, VoxelShape.CUBE);
        siege(chair);
        tickUntil("a hole", () -> blockAt(0, 64, 0).equals(Blocks.AIR));
        run("horde pause");
        tick(5);
        level.entities.forEach(entity -> entity.setPos(20, 64, 20));
        run("horde undo 16");
        tickUntil("the chair", () -> blockAt(0, 64, 0).equals(chair));
        tick(5);
        assertMentions("put back examplemod:chair", run("horde log 0 64 0").said);
    }

    @Test
    void purgeUndoAndStatusSayThatAnEmptyServerIsPaused() {
        siege(Blocks.DIRT);
        tickUntil("a hole", () -> blockAt(0, 64, 0).equals(Blocks.AIR));
        tick(5);
        assertFalse(run("horde status").said.toString().contains("pause-when-empty"));
        server.getPlayerList().getPlayers().clear();
        HordeServer.running().orElseThrow().heartbeat().longestGap = Duration.ZERO;
        for (String command : List.of("horde undo 16", "horde purge", "horde status")) {
            assertMentions("pause-when-empty-seconds", run(command).said);
        }
    }
}
