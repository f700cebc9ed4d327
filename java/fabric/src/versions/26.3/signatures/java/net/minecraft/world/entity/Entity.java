package net.minecraft.world.entity;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME_26_3)
public abstract class Entity {
    @Seen
    public boolean syncVelocity;

    @Seen
    public native void setPermanentlyInvulnerable(boolean invulnerable);
}
