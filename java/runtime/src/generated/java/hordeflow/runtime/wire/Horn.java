// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Horn implements Message<Horn> {
    public int player;
    public final Vec3 at = new Vec3();

    @Override
    public void write(Output out) {
        out.putUnsigned(player);
        at.write(out);
    }

    @Override
    public void read(Input in) {
        player = in.getUnsigned();
        at.read(in);
    }

    @Override
    public void set(Horn other) {
        player = other.player;
        at.set(other.at);
    }
}
