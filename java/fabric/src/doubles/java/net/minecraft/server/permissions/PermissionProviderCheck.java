package net.minecraft.server.permissions;

import java.util.function.Predicate;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.level.ServerPlayer;

public final class PermissionProviderCheck<T extends PermissionSetSupplier> implements Predicate<T> {
    @Override
    public boolean test(T source) {
        ServerPlayer player = ((CommandSourceStack) source).player;
        return player == null || player.operator;
    }
}
