package net.fabricmc.fabric.api.permission.v1;

import java.util.function.Predicate;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.resources.Identifier;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.PermissionLevel;

public final class PermissionPredicates {
    private PermissionPredicates() {}

    public static <T extends PermissionContextOwner> Predicate<T> require(Identifier node, PermissionLevel level) {
        return source -> {
            ServerPlayer player = ((CommandSourceStack) source).player;
            if (player != null && player.permissionFault != null) {
                throw player.permissionFault;
            }
            return player == null || player.permissions.getOrDefault(node.toString(), player.operator);
        };
    }
}
