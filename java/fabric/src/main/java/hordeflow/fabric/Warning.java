package hordeflow.fabric;

import java.util.List;
import net.minecraft.network.chat.Component;

/** A message for the admin, which is both logged in English and shown by commands. */
public record Warning(String key, List<String> arguments) {
    Warning(String key, String... arguments) {
        this(key, List.of(arguments));
    }

    public Component text() {
        return Text.of(key, arguments.toArray());
    }

    void log() {
        HordeflowMod.LOG.warn("{}", Text.english(key, arguments.toArray()));
    }
}
