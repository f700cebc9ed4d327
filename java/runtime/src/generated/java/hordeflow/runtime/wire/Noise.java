// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Noise implements Message<Noise> {
    public final Vec3 at = new Vec3();
    public double radius;
    public int ticks;
    public NoiseKind kind = NoiseKind.WORLD;

    @Override
    public void write(Output out) {
        at.write(out);
        out.putDouble(radius);
        out.putUnsigned(ticks);
        out.putUnsigned(kind.ordinal());
    }

    @Override
    public void read(Input in) {
        at.read(in);
        radius = in.getDouble();
        ticks = in.getUnsigned();
        kind = NoiseKind.read(in);
    }

    @Override
    public void set(Noise other) {
        at.set(other.at);
        radius = other.radius;
        ticks = other.ticks;
        kind = other.kind;
    }
}
