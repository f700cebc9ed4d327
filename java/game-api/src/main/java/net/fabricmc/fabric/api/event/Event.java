package net.fabricmc.fabric.api.event;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source("FabricMC/fabric-api@12ba73e5")
public abstract class Event<T> {
    @Seen
    public abstract void register(T listener);
}
