package doubles;

import io.netty.buffer.Unpooled;
import java.util.HashMap;
import java.util.Map;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;

/** One direction of the network. A payload arrives only after it has been through its codec. */
public final class Channel implements PayloadTypeRegistry<RegistryFriendlyByteBuf> {
    public static final Channel TO_CLIENT = new Channel();
    public static final Channel TO_SERVER = new Channel();

    private final Map<Object, StreamCodec<? super RegistryFriendlyByteBuf, ?>> codecs = new HashMap<>();

    @Override
    public <T extends CustomPacketPayload>
            CustomPacketPayload.TypeAndCodec<? super RegistryFriendlyByteBuf, T> register(
                    CustomPacketPayload.Type<T> type, StreamCodec<? super RegistryFriendlyByteBuf, T> codec) {
        codecs.put(type, codec);
        return null;
    }

    @SuppressWarnings("unchecked")
    public CustomPacketPayload carry(CustomPacketPayload payload) {
        var codec = (StreamCodec<RegistryFriendlyByteBuf, CustomPacketPayload>) codecs.get(payload.type());
        RegistryFriendlyByteBuf packet =
                new RegistryFriendlyByteBuf(Unpooled.wrappedBuffer(new byte[equals(TO_SERVER) ? 32767 : 1 << 20])
                        .clear());
        codec.encode(packet, payload);
        packet.bytes.flip();
        CustomPacketPayload arrived = codec.decode(packet);
        if (packet.bytes.hasRemaining()) {
            throw new IllegalStateException("the payload was longer than its reader expected");
        }
        return arrived;
    }
}
