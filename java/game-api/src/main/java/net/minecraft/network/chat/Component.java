package net.minecraft.network.chat;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface Component {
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
}
