package hordeflow.runtime.wire;

public enum PreyKind {
    PLAYER,
    CREATIVE_PLAYER,
    CREATURE,
}
