// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class WithheldDrop implements Message<WithheldDrop> {
    public final Cell at = new Cell();
    public int state;

    @Override
    public void write(Output out) {
        at.write(out);
        out.putUnsigned(state);
    }

    @Override
    public void read(Input in) {
        at.read(in);
        state = in.getUnsigned();
    }

    @Override
    public void set(WithheldDrop other) {
        at.set(other.at);
        state = other.state;
    }
}
