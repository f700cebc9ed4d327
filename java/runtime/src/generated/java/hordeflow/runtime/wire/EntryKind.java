// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum EntryKind {
    BROKE,
    DROPPED,
    PLACED,
    EXPIRED,
    HEALED,
    GIVEN_UP;

    private static final EntryKind[] ALL = values();

    static EntryKind read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
