package net.minecraft.server;

import com.mojang.brigadier.CommandDispatcher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.fabricmc.loader.api.FabricLoader;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.players.NameAndId;
import net.minecraft.server.players.PlayerList;
import net.minecraft.util.thread.BlockableEventLoop;
import net.minecraft.world.level.storage.LevelResource;

public abstract class MinecraftServer extends BlockableEventLoop<TickTask> {
    public final CommandDispatcher<CommandSourceStack> commands = new CommandDispatcher<>();
    public final List<ServerLevel> levels = new ArrayList<>();
    private final ServerFunctionManager functions = new ServerFunctionManager(levels);

    public abstract PlayerList getPlayerList();

    public abstract boolean isSingleplayerOwner(NameAndId player);

    public long getAverageTickTimeNanos() {
        return 5_000_000;
    }

    public Path getWorldPath(LevelResource resource) {
        return FabricLoader.getInstance().getGameDir().resolve("world").resolve(".");
    }

    public ServerFunctionManager getFunctions() {
        return functions;
    }
}
