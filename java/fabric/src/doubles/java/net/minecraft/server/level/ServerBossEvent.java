package net.minecraft.server.level;

import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import net.minecraft.network.chat.Component;
import net.minecraft.world.BossEvent;

public class ServerBossEvent extends BossEvent {
    public Component name;
    public BossBarColor color;
    public float progress = 1;
    private final Set<ServerPlayer> players = new HashSet<>();

    public ServerBossEvent(UUID id, Component name, BossBarColor color, BossBarOverlay overlay) {
        this.name = name;
        this.color = color;
    }

    public void setProgress(float progress) {
        this.progress = progress;
    }

    public void setColor(BossBarColor color) {
        this.color = color;
    }

    public void setName(Component name) {
        this.name = name;
    }

    public void addPlayer(ServerPlayer player) {
        if (players.add(player)) {
            player.connection.bossBars.add(this);
        }
    }

    public void removeAllPlayers() {
        players.forEach(player -> player.connection.bossBars.remove(this));
        players.clear();
    }
}
