package net.minecraft.commands;

import com.mojang.brigadier.exceptions.CommandSyntaxException;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.function.Supplier;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.permissions.PermissionSetSupplier;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

@Source(Source.GAME)
public class CommandSourceStack implements SharedSuggestionProvider, PermissionSetSupplier {
    @Seen(line = 372)
    public native String getTextName();

    @Seen(line = 381)
    public native Vec3 getPosition();

    @Seen(line = 385)
    public native ServerLevel getLevel();

    @Seen(line = 401)
    public native ServerPlayer getPlayerOrException() throws CommandSyntaxException;

    @Seen(line = 421)
    public native MinecraftServer getServer();

    @Seen(line = 464)
    public native void sendSuccess(Supplier<Component> messageSupplier, boolean broadcast);

    @Seen(line = 495)
    public native void sendFailure(Component message);

    @Seen(line = 502)
    public native CommandResultCallback callback();

    @Seen(line = 413)
    public native boolean isPlayer();

    @Seen(line = 583)
    public native boolean isSilent();

    @Seen(line = 151)
    public native CommandSourceStack withEntity(Entity entity);

    @Seen(line = 172)
    public native CommandSourceStack withPosition(Vec3 pos);

    @Seen(line = 307)
    public native CommandSourceStack withLevel(ServerLevel level);
}
