package net.minecraft.network.chat;

import doubles.Mod;

public interface Component {
    static MutableComponent literal(String text) {
        return new MutableComponent(text);
    }

    static MutableComponent translatable(String key) {
        return translatable(key, new Object[0]);
    }

    /** Fails for a key that the mod's language file lacks. */
    static MutableComponent translatable(String key, Object... arguments) {
        return literal(
                key.equals("gui.done")
                        ? "Done"
                        : Mod.json("assets/hordeflow/lang/en_us.json")
                                .get(key)
                                .getAsString()
                                .formatted(arguments));
    }

    String text();
}
