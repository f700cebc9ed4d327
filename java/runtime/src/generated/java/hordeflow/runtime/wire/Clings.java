// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Clings implements Message<Clings> {
    public final Rows<ClingView> clings = new Rows<ClingView>(ClingView::new);

    @Override
    public void write(Output out) {
        clings.write(out);
    }

    @Override
    public void read(Input in) {
        clings.read(in);
    }

    @Override
    public void set(Clings other) {
        clings.set(other.clings);
    }
}
