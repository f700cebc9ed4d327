package net.minecraft.core.registries;

import net.minecraft.core.DefaultedRegistry;
import net.minecraft.resources.Identifier;
import net.minecraft.world.level.block.Block;

public class BuiltInRegistries {
    public static final DefaultedRegistry<Block> BLOCK = block -> Identifier.tryParse(block.name);
}
