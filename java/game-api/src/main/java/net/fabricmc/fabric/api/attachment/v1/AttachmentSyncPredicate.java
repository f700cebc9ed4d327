package net.fabricmc.fabric.api.attachment.v1;

import hordeflow.signature.Seen;
import hordeflow.signature.Source;

@Source("Copies of the file; in use at FabricMC/fabric-docs@dc64d476 (26.2)")
public interface AttachmentSyncPredicate {
    @Seen
    static AttachmentSyncPredicate all() {
        throw new AbstractMethodError();
    }
}
