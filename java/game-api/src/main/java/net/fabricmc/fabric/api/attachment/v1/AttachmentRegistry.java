package net.fabricmc.fabric.api.attachment.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import java.util.function.Consumer;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.resources.Identifier;

@Source("FabricMC/fabric-api@6d9d1108")
public final class AttachmentRegistry {
    @Seen
    public static native <A> AttachmentType<A> create(Identifier id, Consumer<AttachmentRegistry.Builder<A>> consumer);

    public interface Builder<A> {
        @Seen
        AttachmentRegistry.Builder<A> syncWith(
                StreamCodec<? super RegistryFriendlyByteBuf, A> streamCodec, AttachmentSyncPredicate syncPredicate);
    }
}
