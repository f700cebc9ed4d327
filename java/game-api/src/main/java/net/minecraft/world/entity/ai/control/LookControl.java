package net.minecraft.world.entity.ai.control;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class LookControl {
    @Seen(line = 34)
    public native void setLookAt(double x, double y, double z);
}
