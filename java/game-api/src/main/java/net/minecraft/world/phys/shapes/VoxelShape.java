package net.minecraft.world.phys.shapes;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.List;
import net.minecraft.world.phys.AABB;

@Source(Source.GAME)
public abstract class VoxelShape {
    @Seen(line = 135)
    public native List<AABB> toAabbs();
}
