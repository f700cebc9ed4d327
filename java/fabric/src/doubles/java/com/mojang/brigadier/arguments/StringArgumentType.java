package com.mojang.brigadier.arguments;

import com.mojang.brigadier.context.CommandContext;
import java.util.Objects;

public record StringArgumentType(String pattern) implements ArgumentType<String> {
    public static StringArgumentType word() {
        return new StringArgumentType("[\\w.+-]+");
    }

    public static StringArgumentType greedyString() {
        return new StringArgumentType(".+");
    }

    public static String getString(CommandContext<?> context, String name) {
        return Objects.requireNonNull(context.arguments().get(name));
    }
}
