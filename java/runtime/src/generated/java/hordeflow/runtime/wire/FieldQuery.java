// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class FieldQuery implements Message<FieldQuery> {
    public int field;
    public final Rows<Cell> places = new Rows<Cell>(Cell::new);

    @Override
    public void write(Output out) {
        out.putUnsigned(field);
        places.write(out);
    }

    @Override
    public void read(Input in) {
        field = in.getUnsigned();
        places.read(in);
    }

    @Override
    public void set(FieldQuery other) {
        field = other.field;
        places.set(other.places);
    }
}
