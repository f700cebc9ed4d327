package net.minecraft.world.entity.decoration;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.core.Direction;

@Source(Source.GAME)
public abstract class HangingEntity extends BlockAttachedEntity {

    @Seen(line = 52)
    public native Direction getDirection();
}
