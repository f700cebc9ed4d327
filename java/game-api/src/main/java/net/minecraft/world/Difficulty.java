package net.minecraft.world;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.util.StringRepresentable;

@Source(Source.GAME)
public enum Difficulty implements StringRepresentable {
    @Seen(line = 13)
    PEACEFUL;
}
