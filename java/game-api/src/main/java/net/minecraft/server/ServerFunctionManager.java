package net.minecraft.server;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.List;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.functions.CommandFunction;
import net.minecraft.resources.Identifier;

@Source(Source.GAME)
public class ServerFunctionManager {
    @Seen(line = 63)
    public native void execute(CommandFunction<CommandSourceStack> functionIn, CommandSourceStack sender);

    @Seen(line = 90)
    public native CommandSourceStack getGameLoopSender();

    @Seen(line = 98)
    public native List<CommandFunction<CommandSourceStack>> getTag(Identifier id);
}
