package net.minecraft.server.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.UUID;
import net.minecraft.network.chat.Component;
import net.minecraft.world.BossEvent;

@Source(Source.GAME)
public class ServerBossEvent extends BossEvent {
    @Seen(line = 20)
    public ServerBossEvent(UUID id, Component name, BossEvent.BossBarColor color, BossEvent.BossBarOverlay overlay) {}

    @Seen(line = 25)
    public native void setProgress(float progress);

    @Seen(line = 34)
    public native void setColor(BossEvent.BossBarColor color);

    @Seen(line = 85)
    public native void setName(Component name);

    @Seen(line = 103)
    public native void addPlayer(ServerPlayer player);

    @Seen(line = 115)
    public native void removeAllPlayers();
}
