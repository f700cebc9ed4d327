// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public enum Activity {
    IDLE,
    WAITING,
    WALKING,
    QUEUEING,
    BITING,
    DIGGING,
    RALLYING,
    BRIDGING,
    PILLARING,
    CLIMBING,
    LEAPING,
    CLINGING,
    SWIMMING,
    ESCAPING,
    STRAGGLING,
    ROUTING,
    TRACKING,
    SLIDING,
    SHOVING,
    VAULTING;

    private static final Activity[] ALL = values();

    static Activity read(Input in) {
        return ALL[in.getUnsigned()];
    }
}
