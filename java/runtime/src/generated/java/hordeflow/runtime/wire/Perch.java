// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Perch implements Message<Perch> {
    public double lift;

    @Override
    public void write(Output out) {
        out.putDouble(lift);
    }

    @Override
    public void read(Input in) {
        lift = in.getDouble();
    }

    @Override
    public void set(Perch other) {
        lift = other.lift;
    }
}
