// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Return implements Message<Return> {
    public final Packed mob = new Packed();
    public final Vec3 at = new Vec3();

    @Override
    public void write(Output out) {
        mob.write(out);
        at.write(out);
    }

    @Override
    public void read(Input in) {
        mob.read(in);
        at.read(in);
    }

    @Override
    public void set(Return other) {
        mob.set(other.mob);
        at.set(other.at);
    }
}
