// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Crack implements Message<Crack> {
    public final Cell at = new Cell();
    public boolean hasStage;
    public int stage;

    @Override
    public void write(Output out) {
        at.write(out);
        out.putBoolean(hasStage);
        if (hasStage) {
            out.putUnsignedByte(stage);
        }
    }

    @Override
    public void read(Input in) {
        at.read(in);
        hasStage = in.getBoolean();
        if (hasStage) {
            stage = in.getUnsignedByte();
        }
    }

    @Override
    public void set(Crack other) {
        at.set(other.at);
        hasStage = other.hasStage;
        if (hasStage) {
            stage = other.stage;
        }
    }
}
