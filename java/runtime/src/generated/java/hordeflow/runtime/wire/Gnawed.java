// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Gnawed implements Message<Gnawed> {
    public int body;
    public float damage;

    @Override
    public void write(Output out) {
        out.putUnsigned(body);
        out.putFloat(damage);
    }

    @Override
    public void read(Input in) {
        body = in.getUnsigned();
        damage = in.getFloat();
    }

    @Override
    public void set(Gnawed other) {
        body = other.body;
        damage = other.damage;
    }
}
