// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class UndoRequest implements Message<UndoRequest> {
    public final Cell centre = new Cell();
    public int radius;
    public long ticks;

    @Override
    public void write(Output out) {
        centre.write(out);
        out.putUnsigned(radius);
        out.putUnsignedLong(ticks);
    }

    @Override
    public void read(Input in) {
        centre.read(in);
        radius = in.getUnsigned();
        ticks = in.getUnsignedLong();
    }

    @Override
    public void set(UndoRequest other) {
        centre.set(other.centre);
        radius = other.radius;
        ticks = other.ticks;
    }
}
