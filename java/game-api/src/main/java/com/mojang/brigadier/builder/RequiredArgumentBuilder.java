package com.mojang.brigadier.builder;

import com.mojang.brigadier.suggestion.SuggestionProvider;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.BRIGADIER)
public class RequiredArgumentBuilder<S, T> extends ArgumentBuilder<S, RequiredArgumentBuilder<S, T>> {
    @Seen(line = 25)
    public native RequiredArgumentBuilder<S, T> suggests(SuggestionProvider<S> provider);
}
