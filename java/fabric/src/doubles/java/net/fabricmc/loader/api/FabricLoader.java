package net.fabricmc.loader.api;

import doubles.InstalledMod;
import doubles.Mod;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

public interface FabricLoader {
    AtomicReference<Path> GAME_DIR = new AtomicReference<>();
    /** The ids of the other mods that are installed. */
    Set<String> MODS = new HashSet<>();

    static FabricLoader getInstance() {
        return GAME_DIR::get;
    }

    Path getGameDir();

    default Path getConfigDir() {
        return getGameDir().resolve("config");
    }

    default boolean isModLoaded(String id) {
        return MODS.contains(id);
    }

    default Optional<ModContainer> getModContainer(String id) {
        return getAllMods().stream()
                .filter(mod -> mod.getMetadata().getId().equals(id))
                .findFirst();
    }

    default Collection<ModContainer> getAllMods() {
        List<ModContainer> all = new ArrayList<>();
        all.add(new InstalledMod("hordeflow", Mod.manifest().get("version").getAsString()));
        MODS.forEach(id -> all.add(new InstalledMod(id, "1.0")));
        return all;
    }
}
