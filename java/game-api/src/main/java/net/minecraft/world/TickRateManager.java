package net.minecraft.world;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class TickRateManager {
    @Seen(line = 32)
    public native boolean runsNormally();
}
