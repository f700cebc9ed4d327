package net.minecraft.commands;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import net.minecraft.server.permissions.PermissionCheck;
import net.minecraft.server.permissions.PermissionProviderCheck;
import net.minecraft.server.permissions.PermissionSetSupplier;

public class Commands {
    public static final PermissionCheck LEVEL_GAMEMASTERS = new PermissionCheck() {};

    public static LiteralArgumentBuilder<CommandSourceStack> literal(String word) {
        return new LiteralArgumentBuilder<>(word);
    }

    public static <T> RequiredArgumentBuilder<CommandSourceStack, T> argument(String name, ArgumentType<T> type) {
        return new RequiredArgumentBuilder<>(name, type);
    }

    public static <T extends PermissionSetSupplier> PermissionProviderCheck<T> hasPermission(PermissionCheck check) {
        return new PermissionProviderCheck<>();
    }

    public enum CommandSelection {}
}
