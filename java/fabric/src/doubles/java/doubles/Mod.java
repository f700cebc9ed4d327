package doubles;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.api.ModInitializer;

/** Finds the mod as the loader does, through its fabric.mod.json. */
public final class Mod {
    /** The translations, by key, that the reader of a message has. */
    public static final Map<String, String> RESOURCE_PACK = new HashMap<>();

    private static boolean initialised;

    private Mod() {}

    public static JsonObject manifest() {
        return json("fabric.mod.json");
    }

    public static JsonObject json(String resource) {
        try (InputStream file = ClassLoader.getSystemResourceAsStream(resource)) {
            return JsonParser.parseString(new String(file.readAllBytes(), StandardCharsets.UTF_8))
                    .getAsJsonObject();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    public static <T> T entryPoint(String key, Class<T> type) {
        String name = manifest()
                .getAsJsonObject("entrypoints")
                .getAsJsonArray(key)
                .get(0)
                .getAsString();
        try {
            return Class.forName(name).asSubclass(type).getConstructor().newInstance();
        } catch (ReflectiveOperationException cause) {
            throw new LinkageError(name, cause);
        }
    }

    /** Runs the entry points once for each JVM, as in a client that opens one world after another. */
    public static void initialise() {
        if (!initialised) {
            initialised = true;
            entryPoint("main", ModInitializer.class).onInitialize();
            entryPoint("client", ClientModInitializer.class).onInitializeClient();
        }
    }
}
