package hordeflow.fabric;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import net.minecraft.network.chat.Component;

/**
 * Builds messages that a client can translate. Each message also carries its English text, because most clients lack
 * the mod's language file.
 */
public final class Text {
    private static final JsonObject ENGLISH = readJson("/assets/hordeflow/lang/en_us.json");

    private Text() {}

    public static Component of(String key, Object... arguments) {
        // The game can send arguments of only a few classes, so all but components become strings.
        Object[] sendable = Stream.of(arguments)
                .map(argument -> argument instanceof Component ? argument : argument.toString())
                .toArray();
        return Component.translatableWithFallback(key, ENGLISH.get(key).getAsString(), sendable);
    }

    /** Translates a word of the engine's. The word itself is shown if the language file lacks its key. */
    public static Component word(String key, String word) {
        return ENGLISH.has(key) ? of(key) : Component.literal(word);
    }

    static String english(String key, Object... arguments) {
        return ENGLISH.get(key).getAsString().formatted(arguments);
    }

    public static String decimal(double value, int digits) {
        return String.format(Locale.ROOT, "%." + digits + "f", value);
    }

    private static JsonObject readJson(String resource) {
        try (InputStream file = Objects.requireNonNull(Text.class.getResourceAsStream(resource), resource)) {
            return JsonParser.parseString(new String(file.readAllBytes(), StandardCharsets.UTF_8))
                    .getAsJsonObject();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
