package net.minecraft.server;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.nio.file.Path;
import net.minecraft.server.players.NameAndId;
import net.minecraft.server.players.PlayerList;
import net.minecraft.util.thread.BlockableEventLoop;
import net.minecraft.world.level.storage.LevelResource;

@Source(Source.GAME)
public abstract class MinecraftServer extends BlockableEventLoop<TickTask> {
    @Seen(line = 1387)
    public native PlayerList getPlayerList();

    @Seen(line = 1823)
    public native long getAverageTickTimeNanos();

    @Seen(line = 1848)
    public abstract boolean isSingleplayerOwner(NameAndId nameAndId);

    @Seen(line = 1993)
    public native Path getWorldPath(LevelResource resource);

    @Seen(line = 1516)
    public native ServerFunctionManager getFunctions();
}
