package net.minecraft.world.level.dimension;

import java.util.Optional;
import net.minecraft.core.Holder;

public record DimensionType(boolean hasFixedTime, int monsterSpawnBlockLightLimit, Optional<Holder<?>> defaultClock) {}
