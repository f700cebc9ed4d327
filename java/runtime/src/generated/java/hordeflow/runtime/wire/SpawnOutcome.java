// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class SpawnOutcome implements Message<SpawnOutcome> {
    public int ticket;
    public final Landing landing = new Landing();

    @Override
    public void write(Output out) {
        out.putUnsigned(ticket);
        landing.write(out);
    }

    @Override
    public void read(Input in) {
        ticket = in.getUnsigned();
        landing.read(in);
    }

    @Override
    public void set(SpawnOutcome other) {
        ticket = other.ticket;
        landing.set(other.landing);
    }
}
