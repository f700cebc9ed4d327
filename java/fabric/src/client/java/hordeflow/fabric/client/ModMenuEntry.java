package hordeflow.fabric.client;

import com.terraformersmc.modmenu.api.ConfigScreenFactory;
import com.terraformersmc.modmenu.api.ModMenuApi;
import hordeflow.fabric.net.OptionRequest;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;

/** Gives Mod Menu the config screen. Only Mod Menu loads this class. */
public final class ModMenuEntry implements ModMenuApi {
    @Override
    public ConfigScreenFactory<?> getModConfigScreenFactory() {
        return parent -> new ConfigScreen(
                parent, ClientPlayNetworking.canSend(OptionRequest.TYPE) ? new RemoteOptions() : new LocalOptions());
    }
}
