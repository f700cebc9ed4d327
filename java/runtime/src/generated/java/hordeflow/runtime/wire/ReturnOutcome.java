// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class ReturnOutcome implements Message<ReturnOutcome> {
    public final Identity identity = new Identity();
    public final Landing landing = new Landing();

    @Override
    public void write(Output out) {
        identity.write(out);
        landing.write(out);
    }

    @Override
    public void read(Input in) {
        identity.read(in);
        landing.read(in);
    }

    @Override
    public void set(ReturnOutcome other) {
        identity.set(other.identity);
        landing.set(other.landing);
    }
}
