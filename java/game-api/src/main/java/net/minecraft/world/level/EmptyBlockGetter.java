package net.minecraft.world.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public enum EmptyBlockGetter implements BlockGetter {
    @Seen(line = 12)
    INSTANCE;
}
