package net.minecraft.world.level;

public record ChunkPos(int x, int z) {
    public static long pack(int x, int z) {
        return Integer.toUnsignedLong(x) | ((long) z << 32);
    }
}
