package net.minecraft.world.level.border;

import net.minecraft.core.BlockPos;

public class WorldBorder {
    public int radius = 29_999_984;

    public double getMinX() {
        return -radius;
    }

    public double getMinZ() {
        return -radius;
    }

    public double getMaxX() {
        return radius;
    }

    public double getMaxZ() {
        return radius;
    }

    public boolean isWithinBounds(BlockPos at) {
        return Math.max(Math.abs(at.getX()), Math.abs(at.getZ())) < radius;
    }
}
