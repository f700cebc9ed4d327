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
}
