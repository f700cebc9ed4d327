// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Patch implements Message<Patch> {
    public final Cell at = new Cell();
    public int expect;
    public String state = "";

    @Override
    public void write(Output out) {
        at.write(out);
        out.putUnsigned(expect);
        out.putString(state);
    }

    @Override
    public void read(Input in) {
        at.read(in);
        expect = in.getUnsigned();
        state = in.getString();
    }

    @Override
    public void set(Patch other) {
        at.set(other.at);
        expect = other.expect;
        state = other.state;
    }
}
