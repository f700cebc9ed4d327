package com.mojang.brigadier.arguments;

import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public interface ArgumentType<T> {}
