package net.minecraft.world.entity.ai.control;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public class JumpControl {
    @Seen(line = 13)
    public native void jump();
}
