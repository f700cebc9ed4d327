// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class FieldQuery implements Message<FieldQuery> {
    public int field;
    public final Rows<Cell> cells = new Rows<Cell>(Cell::new);

    @Override
    public void write(Output out) {
        out.putUnsigned(field);
        cells.write(out);
    }

    @Override
    public void read(Input in) {
        field = in.getUnsigned();
        cells.read(in);
    }

    @Override
    public void set(FieldQuery other) {
        field = other.field;
        cells.set(other.cells);
    }
}
