package net.minecraft.commands;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.server.permissions.PermissionCheck;
import net.minecraft.server.permissions.PermissionProviderCheck;
import net.minecraft.server.permissions.PermissionSetSupplier;

@Source(Source.GAME)
public class Commands {
    @Seen(line = 165)
    public static final PermissionCheck LEVEL_GAMEMASTERS = null;

    @Seen(line = 441)
    public static native LiteralArgumentBuilder<CommandSourceStack> literal(String literal);

    @Seen(line = 445)
    public static native <T> RequiredArgumentBuilder<CommandSourceStack, T> argument(String name, ArgumentType<T> type);

    @Seen(line = 543)
    public static native <T extends PermissionSetSupplier> PermissionProviderCheck<T> hasPermission(
            PermissionCheck permission);

    public enum CommandSelection {
        ;
    }
}
