package net.minecraft.world;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface Nameable {
    @Seen(line = 9)
    default String getPlainTextName() {
        throw new AbstractMethodError();
    }
}
