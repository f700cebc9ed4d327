package hordeflow.runtime.wire;

public final class Vec3 {
    public double x;
    public double y;
    public double z;

    public void set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }
}
