package net.minecraft.util.context;

import hordeflow.signature.Source;

@Source(Source.GAME)
public class ContextKey<T> {}
