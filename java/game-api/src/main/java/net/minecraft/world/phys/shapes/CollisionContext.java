package net.minecraft.world.phys.shapes;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public interface CollisionContext {
    @Seen(line = 16)
    static CollisionContext empty() {
        throw new AbstractMethodError();
    }
}
