// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class FieldRequest implements Message<FieldRequest> {
    public final Cell goal = new Cell();
    public int radius;
    public int ticks;

    @Override
    public void write(Output out) {
        goal.write(out);
        out.putSigned(radius);
        out.putSigned(ticks);
    }

    @Override
    public void read(Input in) {
        goal.read(in);
        radius = in.getSigned();
        ticks = in.getSigned();
    }

    @Override
    public void set(FieldRequest other) {
        goal.set(other.goal);
        radius = other.radius;
        ticks = other.ticks;
    }
}
