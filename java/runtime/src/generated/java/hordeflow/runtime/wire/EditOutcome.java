// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class EditOutcome implements Message<EditOutcome> {
    public final Cell at = new Cell();
    public final Verdict verdict = new Verdict();

    @Override
    public void write(Output out) {
        at.write(out);
        verdict.write(out);
    }

    @Override
    public void read(Input in) {
        at.read(in);
        verdict.read(in);
    }

    @Override
    public void set(EditOutcome other) {
        at.set(other.at);
        verdict.set(other.verdict);
    }
}
