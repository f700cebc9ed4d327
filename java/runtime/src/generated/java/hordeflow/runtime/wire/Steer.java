// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Steer implements Message<Steer> {
    public final Vec3 to = new Vec3();
    public double speed;
    public double stopWithin;

    @Override
    public void write(Output out) {
        to.write(out);
        out.putDouble(speed);
        out.putDouble(stopWithin);
    }

    @Override
    public void read(Input in) {
        to.read(in);
        speed = in.getDouble();
        stopWithin = in.getDouble();
    }

    @Override
    public void set(Steer other) {
        to.set(other.to);
        speed = other.speed;
        stopWithin = other.stopWithin;
    }
}
