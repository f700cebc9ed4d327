// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Consent implements Message<Consent> {
    public boolean given;

    @Override
    public void write(Output out) {
        out.putBoolean(given);
    }

    @Override
    public void read(Input in) {
        given = in.getBoolean();
    }

    @Override
    public void set(Consent other) {
        given = other.given;
    }
}
