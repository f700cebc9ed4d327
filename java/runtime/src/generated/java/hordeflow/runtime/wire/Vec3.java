// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Vec3 implements Message<Vec3> {
    public double x;
    public double y;
    public double z;

    public void set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    @Override
    public void write(Output out) {
        out.putDouble(x);
        out.putDouble(y);
        out.putDouble(z);
    }

    @Override
    public void read(Input in) {
        x = in.getDouble();
        y = in.getDouble();
        z = in.getDouble();
    }

    @Override
    public void set(Vec3 other) {
        x = other.x;
        y = other.y;
        z = other.z;
    }
}
