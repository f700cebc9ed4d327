// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum NightPhase {
    OFF,
    WARNING,
    WAVE,
    LULL,
    LAST_WAVE,
    RETREAT;

    private static final NightPhase[] ALL = values();

    static NightPhase read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
