// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class TrackedChange implements Message<TrackedChange> {
    public final Cell at = new Cell();
    public int was;
    public int became;
    public final Cause cause = new Cause();

    @Override
    public void write(Output out) {
        at.write(out);
        out.putUnsigned(was);
        out.putUnsigned(became);
        cause.write(out);
    }

    @Override
    public void read(Input in) {
        at.read(in);
        was = in.getUnsigned();
        became = in.getUnsigned();
        cause.read(in);
    }

    @Override
    public void set(TrackedChange other) {
        at.set(other.at);
        was = other.was;
        became = other.became;
        cause.set(other.cause);
    }
}
