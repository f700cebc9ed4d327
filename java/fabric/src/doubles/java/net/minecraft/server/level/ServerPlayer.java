package net.minecraft.server.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.player.Player;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

public class ServerPlayer extends Player {
    public final List<String> messages = new ArrayList<>();
    /** The nodes that a permission mod grants or denies him. */
    public final Map<String, Boolean> permissions = new HashMap<>();

    /** A permission mod throws this when it is asked about the player. */
    public LinkageError permissionFault;

    public boolean operator;
    public ServerGamePacketListenerImpl connection = new ServerGamePacketListenerImpl();
    /** The last velocity that the server gave his client, which is what throws him. */
    public Vec3 sentVelocity;

    private boolean disconnected;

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

    public boolean hasDisconnected() {
        return disconnected;
    }

    /** As in the game, a rider is moved out of the seat before they are removed. */
    public void logOut() {
        disconnected = true;
        if (seated) {
            stopRiding();
            setPos(getX() + 2, getY(), getZ());
        }
        removed = true;
        ((ServerLevel) level()).remove(this);
    }

    void sendVelocity() {
        if (isVelocityDue()) {
            setVelocityDue(false);
            sentVelocity = getDeltaMovement();
        }
    }

    /** The server's own idea of his motion, which runs after the levels have ticked. He stands on stone. */
    void slowDown() {
        Vec3 velocity = getDeltaMovement();
        setDeltaMovement(velocity.x * 0.546, Math.max(0, (velocity.y - 0.08) * 0.98), velocity.z * 0.546);
    }

    /** Whether his client pushes him away from a mob. It shows the mob a few ticks late, so never in his very middle. */
    public boolean isPushedBy(Entity mob) {
        return box().intersects(mob.box())
                && connection.teams.values().stream()
                        .noneMatch(team -> !team.collides() && team.members().contains(mob.getScoreboardName()));
    }
}
