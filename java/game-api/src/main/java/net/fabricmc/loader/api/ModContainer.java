package net.fabricmc.loader.api;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.Optional;
import net.fabricmc.loader.api.metadata.ModMetadata;

@Source("FabricMC/fabric-loader@a16c6d69")
public interface ModContainer {
    @Seen(line = 35)
    ModMetadata getMetadata();

    @Seen(line = 90)
    Optional<ModContainer> getContainingMod();
}
