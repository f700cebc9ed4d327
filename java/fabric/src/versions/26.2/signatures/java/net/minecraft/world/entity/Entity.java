package net.minecraft.world.entity;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public abstract class Entity {
    @Seen(line = 233)
    public boolean hurtMarked;

    @Seen(line = 252)
    public int invulnerableTime;

    @Seen(line = 3031)
    public native void setInvulnerable(boolean invulnerable);
}
