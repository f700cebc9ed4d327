package hordeflow.fabric;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import doubles.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.minecraft.commands.CommandSourceStack;
import org.junit.jupiter.api.Test;

/** Holds the manual's commands against the real ones. The simulator's tests check its links and its JSON. */
final class DocsTest extends ServerTest {
    private static final Path ROOT = Path.of("../..");

    /** A command runs from {@code /horde}, or from {@code run horde} in a script, to the end of its code or its line. */
    private static final Pattern COMMAND = Pattern.compile("(?m)(?:`/|^ */|\\brun )(horde\\b[^`\\n]*)");

    private static final Pattern PLACEHOLDER = Pattern.compile("<(\\w+)>");

    /** These placeholders need more than a number. */
    private static final Map<String, String> SAMPLE_ARGUMENTS = Map.of("pos", "0 64 0", "option", "navSpeed");

    private static List<String> examples() throws IOException {
        List<Path> pages = new ArrayList<>();
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            Stream.concat(top, docs)
                    .filter(path -> path.toString().endsWith(".md"))
                    .forEach(pages::add);
        }
        List<String> examples = new ArrayList<>();
        for (Path page : pages) {
            COMMAND.matcher(Files.readString(page))
                    .results()
                    .forEach(found -> examples.add(found.group(1).strip()));
        }
        return examples;
    }

    /** Gives a command all of its optional arguments, and a value for each placeholder. */
    private static String filledIn(String example) {
        String longest = example.replaceAll("\\[+(?=<)|(?<=>)]+", "");
        return PLACEHOLDER.matcher(longest).replaceAll(found -> SAMPLE_ARGUMENTS.getOrDefault(found.group(1), "1"));
    }

    @Test
    void everyCommandInTheManualParses() throws IOException {
        List<String> examples = examples();
        assertFalse(examples.isEmpty());
        for (String example : examples) {
            assertDoesNotThrow(
                    () -> server.commands.check(filledIn(example), new CommandSourceStack(level, null)), example);
        }
    }

    @Test
    void everyOptionThatTheManualSetsTakesItsValue() throws IOException {
        List<String> changes = examples().stream()
                .filter(example -> example.startsWith("horde config set "))
                .map(DocsTest::filledIn)
                .toList();
        assertFalse(changes.isEmpty());
        for (String change : changes) {
            assertEquals(List.of(), run(change).refused, change);
        }
        // The stand-in game has only a few of the blocks that the examples name.
        Log.PROBLEMS.removeIf(line -> line.contains("matches no block"));
    }

    @Test
    void thePageOfCommandsHasEveryCommand() throws IOException, CommandSyntaxException {
        String page = Files.readString(ROOT.resolve("docs/commands.md"));
        for (String command : server.commands.complete("horde ", new CommandSourceStack(level, null))) {
            assertTrue(page.contains("`/horde " + command), command);
        }
    }
}
