// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Edit implements Message<Edit> {
    public final Cell at = new Cell();
    public int expect;
    public final EditKind kind = new EditKind();

    @Override
    public void write(Output out) {
        at.write(out);
        out.putUnsigned(expect);
        kind.write(out);
    }

    @Override
    public void read(Input in) {
        at.read(in);
        expect = in.getUnsigned();
        kind.read(in);
    }

    @Override
    public void set(Edit other) {
        at.set(other.at);
        expect = other.expect;
        kind.set(other.kind);
    }
}
