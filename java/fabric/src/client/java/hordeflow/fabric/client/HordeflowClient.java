package hordeflow.fabric.client;

import hordeflow.fabric.HordeServer;
import hordeflow.fabric.host.ClingFlag;
import hordeflow.fabric.net.OptionsReply;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.Gui;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.entity.Entity;

/** The entry point on clients. */
public final class HordeflowClient implements ClientModInitializer {
    @Override
    public void onInitializeClient() {
        HordeServer.runSafely(() -> {
            ClientPlayNetworking.registerGlobalReceiver(
                    OptionsReply.TYPE, (answer, _) -> HordeServer.runSafely(() -> receive(answer)));
            ClientPlayNetworking.registerGlobalReceiver(
                    ClingFlag.TYPE, (flag, _) -> HordeServer.runSafely(() -> receive(flag)));
        });
    }

    private static void receive(ClingFlag flag) {
        ClientLevel level = Minecraft.getInstance().level;
        Entity zombie = level == null ? null : level.getEntity(flag.zombie());
        if (zombie != null) {
            flag.applyTo(zombie);
        }
    }

    private static void receive(OptionsReply answer) {
        Gui gui = Minecraft.getInstance().gui;
        if (gui.screen() instanceof ConfigScreen open && open.isRemote()) {
            open.show(answer);
        } else if (answer.opens()) {
            ConfigScreen screen = new ConfigScreen(null, new RemoteOptions());
            screen.show(answer);
            gui.setScreen(screen);
        }
    }
}
