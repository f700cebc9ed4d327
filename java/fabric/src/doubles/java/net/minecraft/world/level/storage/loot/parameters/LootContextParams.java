package net.minecraft.world.level.storage.loot.parameters;

import net.minecraft.util.context.ContextKey;
import net.minecraft.world.phys.Vec3;

public class LootContextParams {
    public static final ContextKey<Vec3> ORIGIN = null;
}
