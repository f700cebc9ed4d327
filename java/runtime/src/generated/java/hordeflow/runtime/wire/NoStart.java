// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum NoStart {
    NO_GROUND,
    WALLED,
    CLAIMED,
    NOT_HUNTED;

    private static final NoStart[] ALL = values();

    static NoStart read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
