package net.minecraft.core.registries;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Registry;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.block.Block;

@Source(Source.GAME)
public class Registries {
    @Seen(line = 156)
    public static final ResourceKey<Registry<Block>> BLOCK = null;

    @Seen(line = 189)
    public static final ResourceKey<Registry<EntityType<?>>> ENTITY_TYPE = null;
}
