// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class SparedPlayer implements Message<SparedPlayer> {
    public int player;
    public NoStart reason = NoStart.NO_GROUND;

    @Override
    public void write(Output out) {
        out.putUnsigned(player);
        out.putUnsigned(reason.ordinal());
    }

    @Override
    public void read(Input in) {
        player = in.getUnsigned();
        reason = NoStart.read(in);
    }

    @Override
    public void set(SparedPlayer other) {
        player = other.player;
        reason = other.reason;
    }
}
