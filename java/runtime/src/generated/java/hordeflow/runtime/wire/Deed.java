// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum Deed {
    BROKE,
    DROPPED,
    PLACED,
    EXPIRED,
    HEALED,
    GIVEN_UP;

    private static final Deed[] ALL = values();

    static Deed read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
