// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Level implements Message<Level> {
    public int minY;
    public int maxY;
    public boolean griefing;
    public float tickMillis;

    @Override
    public void write(Output out) {
        out.putSigned(minY);
        out.putSigned(maxY);
        out.putBoolean(griefing);
        out.putFloat(tickMillis);
    }

    @Override
    public void read(Input in) {
        minY = in.getSigned();
        maxY = in.getSigned();
        griefing = in.getBoolean();
        tickMillis = in.getFloat();
    }

    @Override
    public void set(Level other) {
        minY = other.minY;
        maxY = other.maxY;
        griefing = other.griefing;
        tickMillis = other.tickMillis;
    }
}
