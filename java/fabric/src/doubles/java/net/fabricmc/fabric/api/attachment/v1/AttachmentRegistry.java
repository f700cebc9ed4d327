package net.fabricmc.fabric.api.attachment.v1;

import java.util.function.Consumer;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.resources.Identifier;

public final class AttachmentRegistry {
    /** Only one that is synced can be made, and none that is saved. */
    public static <A> AttachmentType<A> create(Identifier id, Consumer<Builder<A>> consumer) {
        Builder<A> builder = (_, _) -> null;
        consumer.accept(builder);
        return new AttachmentType<>() {};
    }

    public interface Builder<A> {
        Builder<A> syncWith(StreamCodec<? super RegistryFriendlyByteBuf, A> codec, AttachmentSyncPredicate predicate);
    }
}
