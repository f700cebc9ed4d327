package net.minecraft.tags;

import net.minecraft.world.level.block.Block;

public final class BlockTags {
    public static final TagKey<Block> DOORS = new TagKey<>("minecraft:doors");
    public static final TagKey<Block> TRAPDOORS = new TagKey<>("minecraft:trapdoors");
    public static final TagKey<Block> CLIMBABLE = new TagKey<>("minecraft:climbable");
}
