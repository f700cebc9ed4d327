package hordeflow.fabric;

import hordeflow.fabric.command.HordeCommand;
import hordeflow.fabric.host.ClingFlag;
import hordeflow.fabric.net.OptionChannel;
import hordeflow.runtime.HordeRuntime;
import java.nio.file.Path;
import net.fabricmc.api.ModInitializer;
import net.fabricmc.fabric.api.command.v2.CommandRegistrationCallback;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerChunkEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerEntityEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLevelEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerLifecycleEvents;
import net.fabricmc.fabric.api.event.lifecycle.v1.ServerTickEvents;
import net.fabricmc.loader.api.FabricLoader;
import net.minecraft.resources.Identifier;

/** The entry point on servers and clients. */
public final class HordeflowMod implements ModInitializer {
    public static final ModLog LOG = new ModLog();

    @Override
    public void onInitialize() {
        // The command comes first and by itself, so that it can tell the admin why the rest has failed.
        HordeServer.runSafely(() -> CommandRegistrationCallback.EVENT.register(
                (dispatcher, _, _) -> HordeServer.runSafely(() -> HordeCommand.register(dispatcher))));
        HordeServer.runSafely(() -> {
            ClingFlag.register();
            OptionChannel.register();
            CommonProtectionClaims.register();
            registerServerEvents();
            registerLevelEvents();
        });
    }

    private static void registerServerEvents() {
        ServerLifecycleEvents.END_DATA_PACK_RELOAD.register((_, _, _) -> HordeServer.dataPacksReloaded());
        ServerTickEvents.END_SERVER_TICK.register(_ -> HordeServer.serverTicked());
        ServerLifecycleEvents.BEFORE_SAVE.register((_, _, _) -> HordeServer.runInAll(Dimension::save));
        ServerLifecycleEvents.SERVER_STOPPING.register(_ -> HordeServer.runSafely(HordeServer::stop));
    }

    private static void registerLevelEvents() {
        ServerLevelEvents.UNLOAD.register((_, level) -> HordeServer.runSafely(() -> HordeServer.close(level)));
        ServerTickEvents.START_LEVEL_TICK.register(level -> HordeServer.runIn(level, Dimension::startTick));
        ServerTickEvents.END_LEVEL_TICK.register(level -> HordeServer.runIn(level, Dimension::endTick));
        ServerEntityEvents.ENTITY_LOAD.register(HordeServer::entityLoaded);
        ServerEntityEvents.ENTITY_UNLOAD.register((entity, level) ->
                HordeServer.runIn(level, dimension -> dimension.entities().queueDeparture(entity)));
        ServerChunkEvents.CHUNK_UNLOAD.register(
                (level, chunk) -> HordeServer.runIn(level, dimension -> dimension.chunkUnloaded(chunk)));
        // This event is registered last, so that no horde starts if one of the others could not be registered.
        ServerLevelEvents.LOAD.register((_, level) -> HordeServer.runSafely(() -> HordeServer.open(level)));
    }

    /** Loads the engine and the config file. */
    public static HordeRuntime startRuntime() {
        return HordeRuntime.start(FabricLoader.getInstance().getGameDir(), configFile(), (level, message) -> {
            switch (level) {
                case ERROR -> LOG.error("{}", message);
                case WARNING -> LOG.warn("{}", message);
                case INFO -> LOG.info("{}", message);
                default -> LOG.debug("{}", message);
            }
        });
    }

    public static Path configFile() {
        return FabricLoader.getInstance().getConfigDir().resolve("oas").resolve("lethalbreed.json");
    }

    /** Returns the mod's version, which ends with the version of the game that the jar is for. */
    public static String version() {
        return FabricLoader.getInstance()
                .getModContainer("hordeflow")
                .map(mod -> mod.getMetadata().getVersion().getFriendlyString())
                .orElseThrow();
    }

    public static Identifier id(String path) {
        return Identifier.fromNamespaceAndPath("hordeflow", path);
    }
}
