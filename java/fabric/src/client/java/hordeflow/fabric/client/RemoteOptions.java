package hordeflow.fabric.client;

import hordeflow.fabric.net.OptionRequest;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;

/** Edits the options of the server that the player is on, which may be their own single-player server. */
final class RemoteOptions implements OptionSource {
    @Override
    public void send(OptionRequest request, ConfigScreen from) {
        if (ClientPlayNetworking.canSend(OptionRequest.TYPE)) {
            ClientPlayNetworking.send(request);
        }
    }
}
