package net.minecraft.server.players;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public abstract class PlayerList {
    @Seen(line = 642)
    public native ServerOpList getOps();
}
