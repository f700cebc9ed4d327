// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum Severity {
    ERROR,
    WARNING,
    INFO,
    DEBUG;

    private static final Severity[] ALL = values();

    static Severity read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
