package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.Optional;
import net.minecraft.resources.Identifier;
import net.minecraft.tags.TagKey;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public interface Registry<T> extends HolderLookup<T> {
    @Seen(line = 72)
    default Optional<T> getOptional(@Nullable Identifier key) {
        throw new AbstractMethodError();
    }

    @Seen(line = 138)
    default Iterable<Holder<T>> getTagOrEmpty(TagKey<T> id) {
        throw new AbstractMethodError();
    }
}
