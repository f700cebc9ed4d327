package net.minecraft.world.level.block.state.properties;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.util.StringRepresentable;

@Source(Source.GAME)
public enum SpeleothemThickness implements StringRepresentable {
    @Seen(line = 7)
    TIP,
    @Seen(line = 10)
    BASE;
}
