package net.minecraft.world.level.storage.loot;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.context.ContextKey;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public class LootParams {
    public static class Builder {
        @Seen(line = 56)
        public native ServerLevel getLevel();

        @Seen(line = 74)
        public native <T> @Nullable T getOptionalParameter(ContextKey<T> param);
    }
}
