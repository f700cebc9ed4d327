// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Restored implements Message<Restored> {
    public boolean hasRefusal;
    public String refusal = "";

    @Override
    public void write(Output out) {
        out.putBoolean(hasRefusal);
        if (hasRefusal) {
            out.putString(refusal);
        }
    }

    @Override
    public void read(Input in) {
        hasRefusal = in.getBoolean();
        if (hasRefusal) {
            refusal = in.getString();
        }
    }

    @Override
    public void set(Restored other) {
        hasRefusal = other.hasRefusal;
        if (hasRefusal) {
            refusal = other.refusal;
        }
    }
}
