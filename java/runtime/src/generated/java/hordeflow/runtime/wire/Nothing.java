// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Nothing implements Message<Nothing> {

    @Override
    public void write(Output out) {
    }

    @Override
    public void read(Input in) {
    }

    @Override
    public void set(Nothing other) {
    }
}
