package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.tags.TagKey;

@Source(Source.GAME)
public interface TypedInstance<T> {
    @Seen(line = 14)
    default boolean is(TagKey<T> tag) {
        throw new AbstractMethodError();
    }
}
