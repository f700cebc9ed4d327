package net.minecraft.nbt;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class NbtAccounter {
    @Seen(line = 19)
    public static native NbtAccounter create(long quota);
}
