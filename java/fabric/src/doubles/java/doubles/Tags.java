package doubles;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Holds the members of tags: a few of the game's, the mod's own from its jar, and those that a test's data pack adds.
 */
public final class Tags {
    private static final Map<String, Set<String>> MEMBERS = new ConcurrentHashMap<>();
    private static final Map<String, String> VANILLA = Map.of(
            "minecraft:beds", "minecraft:red_bed",
            "minecraft:doors", "minecraft:oak_door",
            "minecraft:trapdoors", "minecraft:oak_trapdoor",
            "minecraft:climbable", "minecraft:ladder",
            "minecraft:pressure_plates", "minecraft:stone_pressure_plate",
            "minecraft:campfires", "minecraft:campfire",
            "minecraft:burn_in_daylight", "minecraft:zombie",
            "minecraft:water", "minecraft:water",
            "minecraft:lava", "minecraft:lava");

    private static final List<String> OWN_BLOCK_TAGS = List.of(
            "hordeflow:hurts_on_touch",
            "hordeflow:hurts_underfoot",
            "hordeflow:see_through",
            "hordeflow:unbreakable",
            "hordeflow:weak");

    private Tags() {}

    /** Returns the members of a tag. A test may change the returned set. */
    public static Set<String> of(String tag) {
        return MEMBERS.computeIfAbsent(tag, Tags::read);
    }

    public static boolean holds(String tag, String member) {
        return of(tag).contains(member)
                || of(tag).stream().anyMatch(entry -> entry.startsWith("#") && holds(entry.substring(1), member));
    }

    public static Stream<String> holding(String block) {
        return Stream.of(VANILLA.keySet(), OWN_BLOCK_TAGS, MEMBERS.keySet())
                .flatMap(tags -> List.copyOf(tags).stream())
                .distinct()
                .filter(tag -> holds(tag, block));
    }

    public static void reset() {
        MEMBERS.clear();
    }

    private static Set<String> read(String tag) {
        Set<String> members =
                new HashSet<>(Optional.ofNullable(VANILLA.get(tag)).stream().toList());
        for (String registry : List.of("block", "entity_type")) {
            try (InputStream file =
                    Tags.class.getResourceAsStream("/data/" + tag.replace(":", "/tags/" + registry + "/") + ".json")) {
                if (file != null) {
                    JsonParser.parseReader(new InputStreamReader(file, StandardCharsets.UTF_8))
                            .getAsJsonObject()
                            .getAsJsonArray("values")
                            .forEach(value -> members.add(value.getAsString()));
                }
            } catch (IOException cause) {
                throw new UncheckedIOException(cause);
            }
        }
        return members;
    }
}
