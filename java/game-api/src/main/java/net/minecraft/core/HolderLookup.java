package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.stream.Stream;
import net.minecraft.resources.ResourceKey;
import net.minecraft.tags.TagKey;

@Source(Source.GAME)
public interface HolderLookup<T> {
    @Seen(line = 19)
    default Stream<ResourceKey<T>> listElementIds() {
        throw new AbstractMethodError();
    }

    @Seen(line = 25)
    default Stream<TagKey<T>> listTagIds() {
        throw new AbstractMethodError();
    }

    interface Provider extends HolderGetter.Provider {}
}
