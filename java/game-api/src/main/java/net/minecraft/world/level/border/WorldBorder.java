package net.minecraft.world.level.border;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.BlockPos;

@Source(Source.GAME)
public class WorldBorder {
    @Seen(line = 48)
    public native boolean isWithinBounds(BlockPos pos);
}
