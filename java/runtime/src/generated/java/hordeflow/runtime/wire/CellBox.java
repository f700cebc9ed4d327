// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class CellBox implements Message<CellBox> {
    public final Cell min = new Cell();
    public final Cell max = new Cell();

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
    public void set(CellBox other) {
        min.set(other.min);
        max.set(other.max);
    }
}
