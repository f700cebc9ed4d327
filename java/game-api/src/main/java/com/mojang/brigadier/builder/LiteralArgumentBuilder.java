package com.mojang.brigadier.builder;

import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public class LiteralArgumentBuilder<S> extends ArgumentBuilder<S, LiteralArgumentBuilder<S>> {}
