package net.minecraft.network.chat;

import com.mojang.brigadier.Message;
import doubles.Mod;
import java.util.stream.Stream;

public interface Component extends Message {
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

    /** As on a client without the mod, unless it has a translation in {@link Mod#RESOURCE_PACK}. */
    static MutableComponent translatableWithFallback(String key, String fallback, Object... arguments) {
        Object[] texts = Stream.of(arguments)
                .map(argument -> switch (argument) {
                    case Component part -> part.text();
                    case String _, Number _, Boolean _ -> argument;
                    default -> throw new IllegalArgumentException("cannot be sent: " + argument);
                })
                .toArray();
        return literal(Mod.RESOURCE_PACK.getOrDefault(key, fallback).formatted(texts));
    }

    default String getString() {
        return text();
    }

    String text();
}
