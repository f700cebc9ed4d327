package net.fabricmc.loader.api;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source("FabricMC/fabric-loader@a16c6d69")
public interface Version {
    @Seen(line = 31)
    String getFriendlyString();
}
