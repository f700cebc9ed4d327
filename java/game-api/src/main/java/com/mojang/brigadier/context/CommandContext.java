package com.mojang.brigadier.context;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public class CommandContext<S> {
    @Seen(line = 93)
    public native S getSource();

    @Seen(line = 81)
    public native CommandContext<S> getLastChild();
}
