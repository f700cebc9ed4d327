package com.mojang.brigadier;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.tree.LiteralCommandNode;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public class CommandDispatcher<S> {
    @Seen(line = 98)
    public native LiteralCommandNode<S> register(LiteralArgumentBuilder<S> command);
}
