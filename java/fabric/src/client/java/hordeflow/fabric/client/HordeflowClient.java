package hordeflow.fabric.client;

import hordeflow.fabric.HordeServer;
import hordeflow.fabric.net.OptionSheet;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.Gui;

/** The entry point on clients. */
public final class HordeflowClient implements ClientModInitializer {
    @Override
    public void onInitializeClient() {
        HordeServer.guard(() -> ClientPlayNetworking.registerGlobalReceiver(
                OptionSheet.TYPE, (sheet, _) -> HordeServer.guard(() -> receive(sheet))));
    }

    private static void receive(OptionSheet sheet) {
        Gui gui = Minecraft.getInstance().gui;
        if (gui.screen() instanceof ConfigScreen open && open.isRemote()) {
            open.show(sheet);
        } else if (sheet.opens()) {
            ConfigScreen screen = new ConfigScreen(null, new RemoteOptions());
            screen.show(sheet);
            gui.setScreen(screen);
        }
    }
}
