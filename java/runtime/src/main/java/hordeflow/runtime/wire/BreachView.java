package hordeflow.runtime.wire;

public final class BreachView {
    public final Cell block = new Cell();
    public final Cell approach = new Cell();
    public long breakers;
    public float progress;
}
