package net.fabricmc.fabric.api.attachment.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;
import org.jspecify.annotations.Nullable;

@Source("FabricMC/fabric@3a1ceae8; in use at FabricMC/fabric-docs@dc64d476 (26.2)")
public interface AttachmentTarget {
    @Seen
    default <A> @Nullable A getAttached(AttachmentType<A> type) {
        throw new AbstractMethodError();
    }

    @Seen
    default <A> @Nullable A setAttached(AttachmentType<A> type, A value) {
        throw new AbstractMethodError();
    }
}
