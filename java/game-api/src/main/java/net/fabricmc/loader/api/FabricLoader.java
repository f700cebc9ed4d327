package net.fabricmc.loader.api;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;

@Source("FabricMC/fabric-loader@a16c6d69")
public interface FabricLoader {
    @Seen
    static FabricLoader getInstance() {
        throw new AbstractMethodError();
    }

    @Seen
    Path getConfigDir();

    @Seen
    Path getGameDir();

    @Seen
    boolean isModLoaded(String id);

    @Seen(line = 154)
    Optional<ModContainer> getModContainer(String id);

    @Seen(line = 161)
    Collection<ModContainer> getAllMods();
}
