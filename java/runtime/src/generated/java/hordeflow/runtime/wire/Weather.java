// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum Weather {
    CLEAR,
    RAIN,
    THUNDER;

    private static final Weather[] ALL = values();

    static Weather read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
