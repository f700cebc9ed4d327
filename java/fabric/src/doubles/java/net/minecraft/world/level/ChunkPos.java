package net.minecraft.world.level;

public record ChunkPos(int x, int z) {}
