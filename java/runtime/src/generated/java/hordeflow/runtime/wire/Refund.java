// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Refund implements Message<Refund> {
    public final Cell at = new Cell();
    public String state = "";

    @Override
    public void write(Output out) {
        at.write(out);
        out.putString(state);
    }

    @Override
    public void read(Input in) {
        at.read(in);
        state = in.getString();
    }

    @Override
    public void set(Refund other) {
        at.set(other.at);
        state = other.state;
    }
}
