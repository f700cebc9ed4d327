package net.minecraft.world.level.dimension;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.Optional;
import net.minecraft.core.Holder;

@Source(Source.GAME)
public final class DimensionType {
    @Seen(line = 30)
    public native boolean hasFixedTime();

    @Seen(line = 124)
    public native int monsterSpawnBlockLightLimit();

    @Seen(line = 45)
    public native Optional<Holder<?>> defaultClock();
}
