// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Opened implements Message<Opened> {
    public long handle;

    @Override
    public void write(Output out) {
        out.putSignedLong(handle);
    }

    @Override
    public void read(Input in) {
        handle = in.getSignedLong();
    }

    @Override
    public void set(Opened other) {
        handle = other.handle;
    }
}
