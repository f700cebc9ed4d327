// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class NightBar implements Message<NightBar> {
    public int player;
    public float progress;

    @Override
    public void write(Output out) {
        out.putUnsigned(player);
        out.putFloat(progress);
    }

    @Override
    public void read(Input in) {
        player = in.getUnsigned();
        progress = in.getFloat();
    }

    @Override
    public void set(NightBar other) {
        player = other.player;
        progress = other.progress;
    }
}
