// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum Tracking {
    STOP,
    WATCH,
    OWN,
    RESUME;

    private static final Tracking[] ALL = values();

    static Tracking read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
