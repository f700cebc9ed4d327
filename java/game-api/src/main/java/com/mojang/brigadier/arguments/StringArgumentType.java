package com.mojang.brigadier.arguments;

import com.mojang.brigadier.context.CommandContext;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public class StringArgumentType implements ArgumentType<String> {
    @Seen(line = 20)
    public static native StringArgumentType word();

    @Seen(line = 28)
    public static native StringArgumentType greedyString();

    @Seen(line = 32)
    public static native String getString(CommandContext<?> context, String name);
}
