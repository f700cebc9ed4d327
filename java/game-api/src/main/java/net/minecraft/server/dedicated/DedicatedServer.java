package net.minecraft.server.dedicated;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.players.NameAndId;

@Source(Source.GAME)
public class DedicatedServer extends MinecraftServer {
    @Seen(line = 464)
    public native DedicatedPlayerList getPlayerList();

    @Seen(line = 503)
    public native int spawnProtectionRadius();

    @Seen(line = 728)
    public native boolean isSingleplayerOwner(NameAndId nameAndId);
}
