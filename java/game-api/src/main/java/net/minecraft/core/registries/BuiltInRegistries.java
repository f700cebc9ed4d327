package net.minecraft.core.registries;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.DefaultedRegistry;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.item.Item;
import net.minecraft.world.level.block.Block;

@Source(Source.GAME)
public class BuiltInRegistries {
    @Seen(line = 184)
    public static final DefaultedRegistry<Block> BLOCK = null;

    @Seen(line = 186)
    public static final DefaultedRegistry<EntityType<?>> ENTITY_TYPE = null;

    @Seen(line = 189)
    public static final DefaultedRegistry<Item> ITEM = null;
}
