package net.minecraft.world.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public enum LightLayer {
    @Seen(line = 5)
    BLOCK;
}
