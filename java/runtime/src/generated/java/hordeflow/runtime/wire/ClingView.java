// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class ClingView implements Message<ClingView> {
    public int body;
    public int prey;
    public long until;

    public void set(int body, int prey, long until) {
        this.body = body;
        this.prey = prey;
        this.until = until;
    }

    @Override
    public void write(Output out) {
        out.putUnsigned(body);
        out.putUnsigned(prey);
        out.putUnsignedLong(until);
    }

    @Override
    public void read(Input in) {
        body = in.getUnsigned();
        prey = in.getUnsigned();
        until = in.getUnsignedLong();
    }

    @Override
    public void set(ClingView other) {
        body = other.body;
        prey = other.prey;
        until = other.until;
    }
}
