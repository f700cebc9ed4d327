package net.minecraft.world.level.storage;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public final class LevelResource {
    @Seen(line = 16)
    public static final LevelResource ROOT = null;
}
