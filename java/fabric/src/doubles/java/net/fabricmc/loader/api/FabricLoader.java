package net.fabricmc.loader.api;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;

public interface FabricLoader {
    AtomicReference<Path> GAME_DIR = new AtomicReference<>();

    static FabricLoader getInstance() {
        return GAME_DIR::get;
    }

    Path getGameDir();

    default Path getConfigDir() {
        return getGameDir().resolve("config");
    }
}
