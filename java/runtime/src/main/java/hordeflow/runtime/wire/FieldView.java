package hordeflow.runtime.wire;

public final class FieldView {
    public int id;
    public boolean hasPrey;
    public int prey;
    public final Vec3 goal = new Vec3();
    public long hunters;
    public int generation;
}
