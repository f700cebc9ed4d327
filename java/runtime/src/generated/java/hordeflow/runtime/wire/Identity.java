// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Identity implements Message<Identity> {
    public long high;
    public long low;

    @Override
    public void write(Output out) {
        out.putUnsignedLong(high);
        out.putUnsignedLong(low);
    }

    @Override
    public void read(Input in) {
        high = in.getUnsignedLong();
        low = in.getUnsignedLong();
    }

    @Override
    public void set(Identity other) {
        high = other.high;
        low = other.low;
    }
}
