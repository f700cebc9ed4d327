package hordeflow.fabric.net;

import hordeflow.fabric.HordeServer;
import hordeflow.fabric.HordeflowMod;
import hordeflow.fabric.command.HordeCommand;
import hordeflow.runtime.HordeRuntime;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;
import net.fabricmc.fabric.api.networking.v1.ServerPlayNetworking;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;

/** The server's end of the config screen. */
public final class OptionChannel {
    private OptionChannel() {}

    public static void register() {
        PayloadTypeRegistry.serverboundPlay().register(OptionRequest.TYPE, OptionRequest.CODEC);
        PayloadTypeRegistry.clientboundPlay().register(OptionsReply.TYPE, OptionsReply.CODEC);
        ServerPlayNetworking.registerGlobalReceiver(
                OptionRequest.TYPE,
                (request, context) -> HordeServer.runSafely(() -> answer(context.player(), request)));
    }

    /** Sends a reply to a player. Returns false, and sends nothing, if the player's client lacks the mod. */
    public static boolean send(ServerPlayer player, OptionsReply answer) {
        boolean hasMod = ServerPlayNetworking.canSend(player, OptionsReply.TYPE);
        if (hasMod) {
            ServerPlayNetworking.send(player, answer);
        }
        return hasMod;
    }

    /** Answers a request. The permission is checked every time, because a screen can stay open after {@code /deop}. */
    @SuppressWarnings("FutureReturnValueIgnored") // The config's futures never fail.
    private static void answer(ServerPlayer player, OptionRequest request) {
        CommandSourceStack source = player.createCommandSourceStack();
        MinecraftServer server = source.getServer();
        // The owner of a single-player world has the file on their own disk, whether or not cheats are on.
        boolean permitted = HordeCommand.permitsConfig(source) || server.isSingleplayerOwner(player.nameAndId());
        if (!permitted) {
            send(player, OptionsReply.refusal("Only operators may see and change this server's options."));
            return;
        }
        HordeRuntime runtime = HordeServer.running().map(HordeServer::runtime).orElse(null);
        if (runtime == null) {
            return;
        }
        if (runtime.config().options().isEmpty()) {
            send(player, OptionsReply.refusal(runtime.failure().orElse("")));
            return;
        }
        request.carryOut(runtime.config())
                .thenAcceptAsync(
                        answer -> {
                            logChange(source, request, answer);
                            send(player, answer);
                        },
                        server);
    }

    /** Logs a change of options in the form in which the game logs an operator's commands. */
    private static void logChange(CommandSourceStack source, OptionRequest request, OptionsReply answer) {
        if (request.action() == OptionRequest.Action.READ || !answer.reply().applied()) {
            return;
        }
        for (String line : answer.reply().messages()) {
            HordeflowMod.LOG.info("[{}: {}]", source.getTextName(), line);
        }
    }
}
