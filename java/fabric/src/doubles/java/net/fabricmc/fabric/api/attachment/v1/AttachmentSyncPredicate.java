package net.fabricmc.fabric.api.attachment.v1;

public interface AttachmentSyncPredicate {
    static AttachmentSyncPredicate all() {
        return new AttachmentSyncPredicate() {};
    }
}
