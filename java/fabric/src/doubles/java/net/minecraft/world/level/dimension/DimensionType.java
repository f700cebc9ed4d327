package net.minecraft.world.level.dimension;

public record DimensionType(boolean hasFixedTime, int monsterSpawnBlockLightLimit) {}
