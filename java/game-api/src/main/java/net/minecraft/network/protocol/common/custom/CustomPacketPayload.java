package net.minecraft.network.protocol.common.custom;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.resources.Identifier;

@Source(Source.GAME)
public interface CustomPacketPayload {
    @Seen(line = 14)
    CustomPacketPayload.Type<? extends CustomPacketPayload> type();

    final class Type<T extends CustomPacketPayload> {
        @Seen(line = 56)
        public Type(Identifier id) {}
    }

    final class TypeAndCodec<B extends FriendlyByteBuf, T extends CustomPacketPayload> {}
}
