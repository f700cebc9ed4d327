package net.minecraft.tags;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.world.level.block.Block;

@Source(Source.GAME)
public final class BlockTags {
    @Seen(line = 22)
    public static final TagKey<Block> DOORS = null;

    @Seen(line = 36)
    public static final TagKey<Block> TRAPDOORS = null;

    @Seen(line = 102)
    public static final TagKey<Block> CLIMBABLE = null;
}
