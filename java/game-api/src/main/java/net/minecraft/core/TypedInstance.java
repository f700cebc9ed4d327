package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.stream.Stream;
import net.minecraft.tags.TagKey;

@Source(Source.GAME)
public interface TypedInstance<T> {
    @Seen(line = 10)
    default Stream<TagKey<T>> tags() {
        throw new AbstractMethodError();
    }

    @Seen(line = 14)
    default boolean is(TagKey<T> tag) {
        throw new AbstractMethodError();
    }

    @Seen(line = 22)
    default boolean is(T rawType) {
        throw new AbstractMethodError();
    }
}
