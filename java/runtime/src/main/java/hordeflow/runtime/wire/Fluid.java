package hordeflow.runtime.wire;

public enum Fluid {
    NONE,
    WATER,
    LAVA,
}
