// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Acceptance implements Message<Acceptance> {
    public boolean accepted;

    @Override
    public void write(Output out) {
        out.putBoolean(accepted);
    }

    @Override
    public void read(Input in) {
        accepted = in.getBoolean();
    }

    @Override
    public void set(Acceptance other) {
        accepted = other.accepted;
    }
}
