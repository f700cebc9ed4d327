package net.minecraft.world.level.gameevent;

import net.minecraft.core.Holder;
import net.minecraft.world.entity.Entity;

public final class GameEvent {
    public static final Holder.Reference<GameEvent> STEP = new Holder.Reference<>();
    public static final Holder.Reference<GameEvent> HIT_GROUND = new Holder.Reference<>();
    public static final Holder.Reference<GameEvent> SPLASH = new Holder.Reference<>();
    public static final Holder.Reference<GameEvent> BLOCK_DESTROY = new Holder.Reference<>();
    public static final Holder.Reference<GameEvent> BLOCK_PLACE = new Holder.Reference<>();
    public static final Holder.Reference<GameEvent> BLOCK_OPEN = new Holder.Reference<>();
    public static final Holder.Reference<GameEvent> BLOCK_CLOSE = new Holder.Reference<>();
    public static final Holder.Reference<GameEvent> CONTAINER_OPEN = new Holder.Reference<>();
    public static final Holder.Reference<GameEvent> CONTAINER_CLOSE = new Holder.Reference<>();
    public static final Holder.Reference<GameEvent> EXPLODE = new Holder.Reference<>();

    public record Context(Entity sourceEntity) {}
}
