// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Aabb implements Message<Aabb> {
    public final Vec3 min = new Vec3();
    public final Vec3 max = new Vec3();

    @Override
    public void write(Output out) {
        min.write(out);
        max.write(out);
    }

    @Override
    public void read(Input in) {
        min.read(in);
        max.read(in);
    }

    @Override
    public void set(Aabb other) {
        min.set(other.min);
        max.set(other.max);
    }
}
