// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Backlog implements Message<Backlog> {
    public long broken;
    public long placed;
    public long hunters;
    public final Rows<Cell> samples = new Rows<Cell>(Cell::new);

    @Override
    public void write(Output out) {
        out.putUnsignedLong(broken);
        out.putUnsignedLong(placed);
        out.putUnsignedLong(hunters);
        samples.write(out);
    }

    @Override
    public void read(Input in) {
        broken = in.getUnsignedLong();
        placed = in.getUnsignedLong();
        hunters = in.getUnsignedLong();
        samples.read(in);
    }

    @Override
    public void set(Backlog other) {
        broken = other.broken;
        placed = other.placed;
        hunters = other.hunters;
        samples.set(other.samples);
    }
}
