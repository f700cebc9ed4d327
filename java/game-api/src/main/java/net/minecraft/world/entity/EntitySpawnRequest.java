package net.minecraft.world.entity;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public final class EntitySpawnRequest {
    @Seen(line = 3)
    public native EntitySpawnReason reason();
}
