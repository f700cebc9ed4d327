package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public enum Direction {
    ;

    @Seen(line = 255)
    public native int getStepX();

    @Seen(line = 259)
    public native int getStepY();

    @Seen(line = 263)
    public native int getStepZ();
}
