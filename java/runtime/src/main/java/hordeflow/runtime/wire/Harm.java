package hordeflow.runtime.wire;

public enum Harm {
    NONE,
    TOUCH,
    TREAD,
}
