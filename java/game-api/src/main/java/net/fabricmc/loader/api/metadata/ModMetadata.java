package net.fabricmc.loader.api.metadata;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.fabricmc.loader.api.Version;

@Source("FabricMC/fabric-loader@a16c6d69")
public interface ModMetadata {
    @Seen(line = 49)
    String getId();

    @Seen(line = 63)
    Version getVersion();
}
