package net.minecraft.server.level;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.Level;

public class ServerPlayer extends Player {
    public final List<String> messages = new ArrayList<>();
    public boolean operator;

    public ServerPlayer(EntityType<?> type, Level level) {
        super(type, level);
    }

    public MinecraftServer server() {
        return ((ServerLevel) level()).getServer();
    }

    public CommandSourceStack createCommandSourceStack() {
        return new CommandSourceStack((ServerLevel) level(), this);
    }

    public void sendSystemMessage(Component message) {
        messages.add(message.text());
    }
}
