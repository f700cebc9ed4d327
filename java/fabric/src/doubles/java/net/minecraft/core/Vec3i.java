package net.minecraft.core;

public class Vec3i {
    private final int x;
    private final int y;
    private final int z;

    Vec3i(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public int getX() {
        return x;
    }

    public int getY() {
        return y;
    }

    public int getZ() {
        return z;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Vec3i at && at.x == x && at.y == y && at.z == z;
    }

    @Override
    public int hashCode() {
        return (x * 31 + y) * 31 + z;
    }

    @Override
    public String toString() {
        return x + " " + y + " " + z;
    }
}
