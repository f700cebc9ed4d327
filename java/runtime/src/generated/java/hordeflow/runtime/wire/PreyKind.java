// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum PreyKind {
    PLAYER,
    CREATIVE_PLAYER,
    CREATURE;

    private static final PreyKind[] ALL = values();

    static PreyKind read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
