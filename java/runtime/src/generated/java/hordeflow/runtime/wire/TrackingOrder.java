// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class TrackingOrder implements Message<TrackingOrder> {
    public final Cell at = new Cell();
    public Tracking tracking = Tracking.STOP;

    @Override
    public void write(Output out) {
        at.write(out);
        out.putUnsigned(tracking.ordinal());
    }

    @Override
    public void read(Input in) {
        at.read(in);
        tracking = Tracking.read(in);
    }

    @Override
    public void set(TrackingOrder other) {
        at.set(other.at);
        tracking = other.tracking;
    }
}
