package net.minecraft.resources;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class ResourceKey<T> {
    @Seen(line = 64)
    public native Identifier identifier();
}
