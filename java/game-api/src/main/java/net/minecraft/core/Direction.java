package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.util.StringRepresentable;

@Source(Source.GAME)
public enum Direction implements StringRepresentable {
    @Seen(line = 33)
    DOWN,
    @Seen(line = 34)
    UP;
}
