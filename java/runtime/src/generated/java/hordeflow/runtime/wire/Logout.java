// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Logout implements Message<Logout> {
    public final Identity identity = new Identity();
    public final Aabb body = new Aabb();

    @Override
    public void write(Output out) {
        identity.write(out);
        body.write(out);
    }

    @Override
    public void read(Input in) {
        identity.read(in);
        body.read(in);
    }

    @Override
    public void set(Logout other) {
        identity.set(other.identity);
        body.set(other.body);
    }
}
