// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Spawn implements Message<Spawn> {
    public int ticket;
    public final Vec3 at = new Vec3();
    public String kind = "";
    public String role = "";
    public int wave;
    public boolean isLastWave;

    @Override
    public void write(Output out) {
        out.putUnsigned(ticket);
        at.write(out);
        out.putString(kind);
        out.putString(role);
        out.putUnsigned(wave);
        out.putBoolean(isLastWave);
    }

    @Override
    public void read(Input in) {
        ticket = in.getUnsigned();
        at.read(in);
        kind = in.getString();
        role = in.getString();
        wave = in.getUnsigned();
        isLastWave = in.getBoolean();
    }

    @Override
    public void set(Spawn other) {
        ticket = other.ticket;
        at.set(other.at);
        kind = other.kind;
        role = other.role;
        wave = other.wave;
        isLastWave = other.isLastWave;
    }
}
