package doubles;

import java.util.Optional;
import net.fabricmc.loader.api.ModContainer;
import net.fabricmc.loader.api.Version;
import net.fabricmc.loader.api.metadata.ModMetadata;

/** Stands in for a mod that the loader has found in the mods folder. */
public record InstalledMod(String id, String version) implements ModContainer, ModMetadata {
    @Override
    public ModMetadata getMetadata() {
        return this;
    }

    @Override
    public Optional<ModContainer> getContainingMod() {
        return Optional.empty();
    }

    @Override
    public String getId() {
        return id;
    }

    @Override
    public Version getVersion() {
        return () -> version;
    }
}
