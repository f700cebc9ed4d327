package com.mojang.brigadier;

import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public interface Command<S> {
    @Seen(line = 13)
    int run(CommandContext<S> context) throws CommandSyntaxException;
}
