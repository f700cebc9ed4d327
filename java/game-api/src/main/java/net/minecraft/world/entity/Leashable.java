package net.minecraft.world.entity;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface Leashable {
    @Seen(line = 47)
    default boolean isLeashed() {
        throw new AbstractMethodError();
    }
}
