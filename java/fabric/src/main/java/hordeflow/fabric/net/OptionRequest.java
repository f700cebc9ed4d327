package hordeflow.fabric.net;

import hordeflow.fabric.HordeflowMod;
import hordeflow.runtime.Config;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

/** A request from the config screen. The name and the value are empty if the action does not need them. */
public record OptionRequest(Action action, String name, String value) implements CustomPacketPayload {
    /** The longest value. Together with the name, it fits in the 32 KiB that the game allows a client's payload. */
    public static final int MAX_VALUE_CHARS = 8192;

    public static final CustomPacketPayload.Type<OptionRequest> TYPE =
            new CustomPacketPayload.Type<>(HordeflowMod.id("option_request"));

    private static final int MAX_NAME_CHARS = 128;

    static final StreamCodec<FriendlyByteBuf, OptionRequest> CODEC = StreamCodec.of(
            (out, request) -> out.writeUtf(request.action.name(), MAX_NAME_CHARS)
                    .writeUtf(request.name, MAX_NAME_CHARS)
                    .writeUtf(request.value, MAX_VALUE_CHARS),
            in -> new OptionRequest(
                    Action.named(in.readUtf(MAX_NAME_CHARS)), in.readUtf(MAX_NAME_CHARS), in.readUtf(MAX_VALUE_CHARS)));

    public enum Action {
        READ,
        SET,
        RESET,
        RELOAD;

        /** Returns the action with this name. An unknown action, from a later version of the mod, counts as a read. */
        static Action named(String name) {
            return Stream.of(values())
                    .filter(action -> action.name().equals(name))
                    .findFirst()
                    .orElse(READ);
        }
    }

    /** Carries out the request. The caller must have checked the player's permission. */
    public CompletableFuture<OptionsReply> carryOut(Config config) {
        CompletableFuture<Config.Reply> reply = switch (action) {
            case READ -> CompletableFuture.completedFuture(new Config.Reply(true, List.of()));
            case SET -> config.set(name, value);
            case RESET -> config.reset(name);
            case RELOAD -> config.reload();
        };
        return reply.thenApply(done -> new OptionsReply(false, done, config.options()));
    }

    @Override
    public CustomPacketPayload.Type<OptionRequest> type() {
        return TYPE;
    }
}
