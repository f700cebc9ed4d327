package net.minecraft.world.level.block.state.properties;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.util.StringRepresentable;

@Source(Source.GAME)
public enum DoubleBlockHalf implements StringRepresentable {
    @Seen(line = 7)
    UPPER,
    @Seen(line = 8)
    LOWER;
}
