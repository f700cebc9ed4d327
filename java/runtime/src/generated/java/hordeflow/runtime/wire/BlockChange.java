// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class BlockChange implements Message<BlockChange> {
    public final Cell at = new Cell();
    public int to;

    @Override
    public void write(Output out) {
        at.write(out);
        out.putUnsigned(to);
    }

    @Override
    public void read(Input in) {
        at.read(in);
        to = in.getUnsigned();
    }

    @Override
    public void set(BlockChange other) {
        at.set(other.at);
        to = other.to;
    }
}
