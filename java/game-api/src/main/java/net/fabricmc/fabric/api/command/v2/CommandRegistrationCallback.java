package net.fabricmc.fabric.api.command.v2;

import com.mojang.brigadier.CommandDispatcher;
import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.fabricmc.fabric.api.event.Event;
import net.minecraft.commands.CommandBuildContext;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;

@Source("FabricMC/fabric-api@30d8a82d")
public interface CommandRegistrationCallback {
    @Seen
    Event<CommandRegistrationCallback> EVENT = null;

    @Seen
    void register(
            CommandDispatcher<CommandSourceStack> dispatcher,
            CommandBuildContext buildContext,
            Commands.CommandSelection selection);
}
