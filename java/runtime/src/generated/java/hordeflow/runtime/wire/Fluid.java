// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum Fluid {
    NONE,
    WATER,
    LAVA;

    private static final Fluid[] ALL = values();

    static Fluid read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
