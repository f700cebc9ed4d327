package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import doubles.Log;
import hordeflow.runtime.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.Blocks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the config file and {@code /horde config}, as an admin uses them. */
final class ConfigFileTest extends ServerTest {
    @Test
    void theFirstStartWritesTheDefaults() throws IOException {
        assertMentions("\"flowBreakCost\": 60", Files.readString(configFile()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\n\"Breaking\": {\"blockOpsEnabled\": false\n}",
                "{\"Breaking\": {\"blockOpsEnabled\": false,\n\"breakDenyList\": [minecraft:stone]}}"
            })
    void aBrokenFileIsKeptAndAFirstLoadLeavesEditsOff(String broken) throws IOException {
        restartWith(broken);
        assertMentions("line", Log.PROBLEMS);
        assertFalse(run("horde config set navSpeed 1.5").refused.isEmpty());
        siege(Blocks.DIRT);
        assertNoDigging(Blocks.DIRT);
        assertEquals(broken, Files.readString(configFile()));
        Log.PROBLEMS.clear();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF{\"Breaking\": {\"blockOpsEnabled\": false}}", ""})
    void neitherAByteOrderMarkNorAnEmptyFileBringsBreakingBack(String text) throws IOException {
        restartWith(text);
        assertEquals("false", option("blockOpsEnabled"));
        assertEquals(text, Files.readString(configFile()));
        Log.PROBLEMS.clear();
    }

    @Test
    void aFailedReloadKeepsTheLastGoodValues() throws IOException {
        set("blockOpsEnabled", false);
        Files.writeString(configFile(), "{\n\n\"Breaking\" {}}");
        assertMentions("line 3", run("horde config reload").refused);
        assertEquals("false", option("blockOpsEnabled"));
        Log.PROBLEMS.clear();
    }

    @Test
    void commentsSurviveASetAndAMisspellingIsNamed() throws IOException {
        restartWith("""
            // one
            {"Pathing": {"navSpeed": 1.2, /* two */ "flowMargn": 8},
             "Leap": {"leapEnabled": false} // three
            }\
            """);
        assertMentions("flowMargin", Log.PROBLEMS);
        set("navSpeed", 0.9);
        run("horde config reload");
        Stream.of("// one", "/* two */", "// three", "flowMargn")
                .forEach(kept -> assertMentions(kept, assertDoesNotThrow(() -> Files.readString(configFile()))));
        assertEquals(
                List.of("0.9", "false", "24"),
                Stream.of("navSpeed", "leapEnabled", "flowMargin")
                        .map(this::option)
                        .toList());
        Log.PROBLEMS.clear();
    }

    @Test
    void everyNumberTakesItsMaximumAndNamesABadValue() {
        for (Option option :
                HordeServer.running().orElseThrow().runtime().config().options()) {
            // Naming an OpenCL device would load its driver into this JVM.
            boolean number = option.kind() == Option.Kind.WHOLE || option.kind() == Option.Kind.NUMBER;
            if (number && !option.name().equals("gpuDeviceIndex")) {
                for (double value : new double[] {0, -1, Double.NaN, option.max() + 1}) {
                    List<String> refused = run("horde config set " + option.name() + " " + value).refused;
                    boolean allowed = value >= option.min() && value <= option.max();
                    assertEquals(!allowed, refused.toString().contains(option.range()), option.name() + " " + value);
                }
                set(option.name(), option.max());
                run("horde config reset " + option.name());
                assertEquals(option.defaultValue(), option(option.name()));
            }
        }
        Log.PROBLEMS.removeIf(warning -> warning.contains("should not be more than"));
    }

    @Test
    void aChangeAppliesToAHuntThatIsUnderWay() {
        set("blockOpsEnabled", false);
        ServerPlayer player = siege(Blocks.DIRT);
        assertNoDigging(Blocks.DIRT);
        run("horde config reset blockOpsEnabled");
        tickUntil("a bite", () -> bitten(player));
    }
}
