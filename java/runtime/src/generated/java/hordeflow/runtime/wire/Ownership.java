// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Ownership implements Message<Ownership> {
    public final Cell at = new Cell();
    public boolean owned;

    @Override
    public void write(Output out) {
        at.write(out);
        out.putBoolean(owned);
    }

    @Override
    public void read(Input in) {
        at.read(in);
        owned = in.getBoolean();
    }

    @Override
    public void set(Ownership other) {
        at.set(other.at);
        owned = other.owned;
    }
}
