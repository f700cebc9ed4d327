// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class BreachView implements Message<BreachView> {
    public final Cell block = new Cell();
    public final Cell approach = new Cell();
    public long breakers;
    public float progress;

    @Override
    public void write(Output out) {
        block.write(out);
        approach.write(out);
        out.putUnsignedLong(breakers);
        out.putFloat(progress);
    }

    @Override
    public void read(Input in) {
        block.read(in);
        approach.read(in);
        breakers = in.getUnsignedLong();
        progress = in.getFloat();
    }

    @Override
    public void set(BreachView other) {
        block.set(other.block);
        approach.set(other.approach);
        breakers = other.breakers;
        progress = other.progress;
    }
}
