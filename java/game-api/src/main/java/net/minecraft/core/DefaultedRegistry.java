package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.resources.Identifier;

@Source(Source.GAME)
public interface DefaultedRegistry<T> extends Registry<T> {
    @Seen(line = 9)
    Identifier getKey(T thing);
}
