package net.minecraft.world.entity.ai.navigation;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public abstract class PathNavigation {
    @Seen(line = 348)
    public native void stop();
}
