// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Arrival implements Message<Arrival> {
    public int body;
    public final Identity identity = new Identity();
    public long generation;
    public boolean isRaider;

    @Override
    public void write(Output out) {
        out.putUnsigned(body);
        identity.write(out);
        out.putUnsignedLong(generation);
        out.putBoolean(isRaider);
    }

    @Override
    public void read(Input in) {
        body = in.getUnsigned();
        identity.read(in);
        generation = in.getUnsignedLong();
        isRaider = in.getBoolean();
    }

    @Override
    public void set(Arrival other) {
        body = other.body;
        identity.set(other.identity);
        generation = other.generation;
        isRaider = other.isRaider;
    }
}
