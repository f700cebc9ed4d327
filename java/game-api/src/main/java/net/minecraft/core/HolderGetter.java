package net.minecraft.core;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.Optional;
import net.minecraft.resources.ResourceKey;

@Source(Source.GAME)
public interface HolderGetter<T> {
    interface Provider {
        @Seen(line = 32)
        default <T> Optional<Holder.Reference<T>> get(ResourceKey<T> id) {
            throw new AbstractMethodError();
        }
    }
}
