package com.mojang.brigadier.arguments;

import com.mojang.brigadier.context.CommandContext;

public record IntegerArgumentType(int min, int max) implements ArgumentType<Integer> {
    public static IntegerArgumentType integer(int min, int max) {
        return new IntegerArgumentType(min, max);
    }

    public static int getInteger(CommandContext<?> context, String name) {
        return Integer.parseInt(context.arguments().get(name));
    }

    @Override
    public String pattern() {
        return "-?\\d+";
    }

    @Override
    public boolean accepts(String text) {
        return Integer.parseInt(text) >= min && Integer.parseInt(text) <= max;
    }
}
