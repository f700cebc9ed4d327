package com.mojang.brigadier.builder;

import com.mojang.brigadier.Command;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.function.Predicate;

@Source(Source.BRIGADIER)
public abstract class ArgumentBuilder<S, T extends ArgumentBuilder<S, T>> {
    @Seen(line = 26)
    public native T then(ArgumentBuilder<S, ?> argument);

    @Seen(line = 46)
    public native T executes(Command<S> command);

    @Seen(line = 55)
    public native T requires(Predicate<S> requirement);
}
