package net.minecraft.commands;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import net.fabricmc.fabric.api.permission.v1.PermissionContextOwner;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** A player's, or without one the console's. */
public class CommandSourceStack implements SharedSuggestionProvider, PermissionContextOwner {
    public final List<String> said = new ArrayList<>();
    public final List<String> refused = new ArrayList<>();
    public final ServerPlayer player;
    public String name;

    /** This is true for a command that a function runs. */
    public boolean silent;

    public CommandResultCallback callback = CommandResultCallback.EMPTY;

    public Entity entity;
    private final ServerLevel level;
    private Vec3 position;

    public CommandSourceStack(ServerLevel level, ServerPlayer player) {
        this.level = level;
        this.player = player;
        name = player == null ? "Server" : "Player";
    }

    /** Runs a command as the game does: only an exception is a failure. Input that does not parse is thrown on. */
    public void perform(String command) throws CommandSyntaxException {
        try {
            callback.onResult(true, getServer().commands.execute(command, this));
        } catch (CommandSyntaxException failure) {
            if (failure.getRawMessage() == null) {
                throw failure;
            }
            callback.onResult(false, 0);
            sendFailure((Component) failure.getRawMessage());
        }
    }

    public CommandResultCallback callback() {
        return callback;
    }

    public ServerPlayer getPlayerOrException() throws CommandSyntaxException {
        return Optional.ofNullable(player).orElseThrow(() -> new CommandSyntaxException("A player is required"));
    }

    public boolean isPlayer() {
        return player != null;
    }

    public boolean isSilent() {
        return silent;
    }

    public String getTextName() {
        return name;
    }

    public CommandSourceStack withLevel(ServerLevel other) {
        CommandSourceStack copy = new CommandSourceStack(other, player);
        copy.entity = entity;
        copy.position = position;
        return copy;
    }

    public CommandSourceStack withEntity(Entity other) {
        CommandSourceStack copy = withLevel(level);
        copy.entity = other;
        return copy;
    }

    public CommandSourceStack withPosition(Vec3 other) {
        CommandSourceStack copy = withLevel(level);
        copy.position = other;
        return copy;
    }

    public Vec3 getPosition() {
        if (position != null) {
            return position;
        }
        return player == null ? new Vec3(0, 64, 0) : new Vec3(player.getX(), player.getY(), player.getZ());
    }

    public ServerLevel getLevel() {
        return level;
    }

    public MinecraftServer getServer() {
        return level.getServer();
    }

    public void sendSuccess(Supplier<Component> message, boolean broadcast) {
        said.add(message.get().text());
    }

    public void sendFailure(Component message) {
        refused.addAll(message.text().lines().toList());
    }
}
