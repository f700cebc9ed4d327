package hordeflow.fabric.client;

import hordeflow.fabric.HordeflowMod;
import hordeflow.fabric.net.OptionRequest;
import hordeflow.fabric.net.OptionsReply;
import hordeflow.runtime.HordeRuntime;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.minecraft.client.Minecraft;
import org.jspecify.annotations.Nullable;

/** Edits this computer's config file. The screen uses it when no server with the mod is connected. */
final class LocalOptions implements OptionSource {
    /** The runtime starts on first use, because Mod Menu creates screens that it never shows. */
    private @Nullable HordeRuntime runtime;

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The config's futures never fail.
    public void send(OptionRequest request, ConfigScreen from) {
        if (runtime == null) {
            runtime = HordeflowMod.startRuntime();
        }
        Optional<String> failure = runtime.failure();
        CompletableFuture<OptionsReply> reply = failure.isPresent()
                ? CompletableFuture.completedFuture(OptionsReply.refusal(failure.get()))
                : request.carryOut(runtime.config());
        reply.thenAcceptAsync(from::show, Minecraft.getInstance());
    }

    @Override
    public void close() {
        if (runtime != null) {
            runtime.close();
            runtime = null;
        }
    }
}
