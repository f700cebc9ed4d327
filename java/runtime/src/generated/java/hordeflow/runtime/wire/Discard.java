// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Discard implements Message<Discard> {
    public int body;
    public boolean stale;

    @Override
    public void write(Output out) {
        out.putUnsigned(body);
        out.putBoolean(stale);
    }

    @Override
    public void read(Input in) {
        body = in.getUnsigned();
        stale = in.getBoolean();
    }

    @Override
    public void set(Discard other) {
        body = other.body;
        stale = other.stale;
    }
}
