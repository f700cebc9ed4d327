package com.mojang.brigadier.arguments;

import com.mojang.brigadier.context.CommandContext;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public class IntegerArgumentType implements ArgumentType<Integer> {
    @Seen(line = 32)
    public static native IntegerArgumentType integer(int min, int max);

    @Seen(line = 36)
    public static native int getInteger(CommandContext<?> context, String name);
}
