// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Fields implements Message<Fields> {
    public final Rows<FieldView> fields = new Rows<FieldView>(FieldView::new);

    @Override
    public void write(Output out) {
        fields.write(out);
    }

    @Override
    public void read(Input in) {
        fields.read(in);
    }

    @Override
    public void set(Fields other) {
        fields.set(other.fields);
    }
}
