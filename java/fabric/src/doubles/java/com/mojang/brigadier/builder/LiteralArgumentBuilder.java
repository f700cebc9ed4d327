package com.mojang.brigadier.builder;

public class LiteralArgumentBuilder<S> extends ArgumentBuilder<S, LiteralArgumentBuilder<S>> {
    public LiteralArgumentBuilder(String word) {
        super(word, () -> word);
    }
}
