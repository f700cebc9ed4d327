// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Repair implements Message<Repair> {
    public final Rows<Patch> patches = new Rows<Patch>(Patch::new);

    @Override
    public void write(Output out) {
        patches.write(out);
    }

    @Override
    public void read(Input in) {
        patches.read(in);
    }

    @Override
    public void set(Repair other) {
        patches.set(other.patches);
    }
}
