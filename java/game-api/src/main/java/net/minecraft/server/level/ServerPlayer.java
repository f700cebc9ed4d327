package net.minecraft.server.level;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.Component;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.entity.player.Player;

@Source(Source.GAME)
public class ServerPlayer extends Player {
    @Seen(line = 231)
    public ServerGamePacketListenerImpl connection;

    @Seen(line = 1786)
    public native CommandSourceStack createCommandSourceStack();

    @Seen(line = 1801)
    public native void sendSystemMessage(Component message);

    @Seen(line = 1575)
    public native boolean hasDisconnected();
}
