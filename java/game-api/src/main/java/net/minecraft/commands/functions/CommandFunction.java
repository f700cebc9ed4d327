package net.minecraft.commands.functions;

import hordeflow.signature.Source;

@Source(Source.GAME)
public interface CommandFunction<T> {}
