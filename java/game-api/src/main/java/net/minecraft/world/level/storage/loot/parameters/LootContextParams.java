package net.minecraft.world.level.storage.loot.parameters;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.util.context.ContextKey;
import net.minecraft.world.phys.Vec3;

@Source(Source.GAME)
public class LootContextParams {
    @Seen(line = 21)
    public static final ContextKey<Vec3> ORIGIN = null;
}
