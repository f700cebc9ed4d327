// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Opening implements Message<Opening> {
    public long seed;

    @Override
    public void write(Output out) {
        out.putUnsignedLong(seed);
    }

    @Override
    public void read(Input in) {
        seed = in.getUnsignedLong();
    }

    @Override
    public void set(Opening other) {
        seed = other.seed;
    }
}
