// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class HistoryRequest implements Message<HistoryRequest> {
    public final Cell block = new Cell();

    @Override
    public void write(Output out) {
        block.write(out);
    }

    @Override
    public void read(Input in) {
        block.read(in);
    }

    @Override
    public void set(HistoryRequest other) {
        block.set(other.block);
    }
}
