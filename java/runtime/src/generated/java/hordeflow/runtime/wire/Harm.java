// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum Harm {
    NONE,
    TOUCH,
    TREAD;

    private static final Harm[] ALL = values();

    static Harm read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
