// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Readings implements Message<Readings> {
    public boolean hasReadings;
    public final Rows<Reading> readings = new Rows<Reading>(Reading::new);

    @Override
    public void write(Output out) {
        out.putBoolean(hasReadings);
        if (hasReadings) {
            readings.write(out);
        }
    }

    @Override
    public void read(Input in) {
        hasReadings = in.getBoolean();
        if (hasReadings) {
            readings.read(in);
        }
    }

    @Override
    public void set(Readings other) {
        hasReadings = other.hasReadings;
        if (hasReadings) {
            readings.set(other.readings);
        }
    }
}
