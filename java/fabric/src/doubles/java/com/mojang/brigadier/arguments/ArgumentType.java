package com.mojang.brigadier.arguments;

public interface ArgumentType<T> {
    /** A regular expression for its text. */
    String pattern();

    default boolean accepts(String text) {
        return true;
    }
}
