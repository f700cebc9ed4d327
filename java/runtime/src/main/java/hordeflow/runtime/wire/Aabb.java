package hordeflow.runtime.wire;

public final class Aabb {
    public final Vec3 min = new Vec3();
    public final Vec3 max = new Vec3();
}
