package net.fabricmc.api;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source("FabricMC/fabric-loader@a16c6d69")
public interface ModInitializer {
    @Seen
    void onInitialize();
}
