package net.minecraft.world.entity;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface EntityProcessor {
    @Seen(line = 7)
    EntityProcessor NOP = null;
}
