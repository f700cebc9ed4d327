// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class FieldTicket implements Message<FieldTicket> {
    public boolean hasField;
    public int field;

    @Override
    public void write(Output out) {
        out.putBoolean(hasField);
        if (hasField) {
            out.putUnsigned(field);
        }
    }

    @Override
    public void read(Input in) {
        hasField = in.getBoolean();
        if (hasField) {
            field = in.getUnsigned();
        }
    }

    @Override
    public void set(FieldTicket other) {
        hasField = other.hasField;
        if (hasField) {
            field = other.field;
        }
    }
}
