// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Finding implements Message<Finding> {
    public boolean hasInspection;
    public final Inspection inspection = new Inspection();

    @Override
    public void write(Output out) {
        out.putBoolean(hasInspection);
        if (hasInspection) {
            inspection.write(out);
        }
    }

    @Override
    public void read(Input in) {
        hasInspection = in.getBoolean();
        if (hasInspection) {
            inspection.read(in);
        }
    }

    @Override
    public void set(Finding other) {
        hasInspection = other.hasInspection;
        if (hasInspection) {
            inspection.set(other.inspection);
        }
    }
}
