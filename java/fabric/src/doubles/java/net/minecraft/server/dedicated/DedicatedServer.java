package net.minecraft.server.dedicated;

import net.minecraft.server.MinecraftServer;
import net.minecraft.server.players.NameAndId;

public class DedicatedServer extends MinecraftServer {
    public int spawnProtection = 16;

    private final DedicatedPlayerList players = new DedicatedPlayerList();

    public int spawnProtectionRadius() {
        return spawnProtection;
    }

    @Override
    public DedicatedPlayerList getPlayerList() {
        return players;
    }

    @Override
    public boolean isSingleplayerOwner(NameAndId player) {
        return false;
    }
}
