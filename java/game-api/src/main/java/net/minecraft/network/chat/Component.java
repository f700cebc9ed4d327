package net.minecraft.network.chat;

import com.mojang.brigadier.Message;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public interface Component extends Message {
    @Seen(line = 36)
    default String getString() {
        throw new AbstractMethodError();
    }

    @Seen(line = 135)
    static MutableComponent literal(String text) {
        throw new AbstractMethodError();
    }

    @Seen(line = 139)
    static MutableComponent translatable(String key) {
        throw new AbstractMethodError();
    }

    @Seen(line = 143)
    static MutableComponent translatable(String key, Object... args) {
        throw new AbstractMethodError();
    }

    @Seen(line = 162)
    static MutableComponent translatableWithFallback(String key, @Nullable String fallback, Object... args) {
        throw new AbstractMethodError();
    }
}
