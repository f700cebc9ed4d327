package net.minecraft.server.players;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source(Source.GAME)
public abstract class StoredUserList<K, V extends StoredUserEntry<K>> {
    @Seen(line = 99)
    public native boolean isEmpty();
}
