// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Breaches implements Message<Breaches> {
    public final Rows<BreachView> breaches = new Rows<BreachView>(BreachView::new);

    @Override
    public void write(Output out) {
        breaches.write(out);
    }

    @Override
    public void read(Input in) {
        breaches.read(in);
    }

    @Override
    public void set(Breaches other) {
        breaches.set(other.breaches);
    }
}
