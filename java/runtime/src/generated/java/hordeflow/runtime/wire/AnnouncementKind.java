// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum AnnouncementKind {
    WARNING,
    ONSET,
    END,
    STAGE;

    private static final AnnouncementKind[] ALL = values();

    static AnnouncementKind read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
