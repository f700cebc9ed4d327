package net.minecraft.world.level.gameevent;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Holder;
import net.minecraft.world.entity.Entity;
import org.jspecify.annotations.Nullable;

@Source(Source.GAME)
public final class GameEvent {
    @Seen(line = 19)
    public static final Holder.Reference<GameEvent> BLOCK_CLOSE = null;

    @Seen(line = 21)
    public static final Holder.Reference<GameEvent> BLOCK_DESTROY = null;

    @Seen(line = 23)
    public static final Holder.Reference<GameEvent> BLOCK_OPEN = null;

    @Seen(line = 24)
    public static final Holder.Reference<GameEvent> BLOCK_PLACE = null;

    @Seen(line = 26)
    public static final Holder.Reference<GameEvent> CONTAINER_CLOSE = null;

    @Seen(line = 27)
    public static final Holder.Reference<GameEvent> CONTAINER_OPEN = null;

    @Seen(line = 39)
    public static final Holder.Reference<GameEvent> EXPLODE = null;

    @Seen(line = 43)
    public static final Holder.Reference<GameEvent> HIT_GROUND = null;

    @Seen(line = 57)
    public static final Holder.Reference<GameEvent> SPLASH = null;

    @Seen(line = 58)
    public static final Holder.Reference<GameEvent> STEP = null;

    public static final class Context {
        @Seen(line = 92)
        public native @Nullable Entity sourceEntity();
    }
}
