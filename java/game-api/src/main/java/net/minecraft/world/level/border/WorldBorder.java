package net.minecraft.world.level.border;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.BlockPos;

@Source(Source.GAME)
public class WorldBorder {
    @Seen(line = 48)
    public native boolean isWithinBounds(BlockPos pos);

    @Seen(line = 123)
    public native double getMinX();

    @Seen(line = 131)
    public native double getMinZ();

    @Seen(line = 139)
    public native double getMaxX();

    @Seen(line = 147)
    public native double getMaxZ();
}
