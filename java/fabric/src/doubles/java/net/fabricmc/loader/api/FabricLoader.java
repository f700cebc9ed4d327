package net.fabricmc.loader.api;

import java.nio.file.Path;
import java.util.HashSet;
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
}
