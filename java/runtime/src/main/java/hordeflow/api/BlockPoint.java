package hordeflow.api;

/** The coordinates of a block. */
public record BlockPoint(int x, int y, int z) {}
