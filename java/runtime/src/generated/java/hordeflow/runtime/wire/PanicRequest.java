// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class PanicRequest implements Message<PanicRequest> {
    public boolean onWorker;

    @Override
    public void write(Output out) {
        out.putBoolean(onWorker);
    }

    @Override
    public void read(Input in) {
        onWorker = in.getBoolean();
    }

    @Override
    public void set(PanicRequest other) {
        onWorker = other.onWorker;
    }
}
