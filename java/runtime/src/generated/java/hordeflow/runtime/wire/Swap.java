// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Swap implements Message<Swap> {
    public final Cell edit = new Cell();
    public final Cell at = new Cell();
    public int was;
    public int became;

    @Override
    public void write(Output out) {
        edit.write(out);
        at.write(out);
        out.putUnsigned(was);
        out.putUnsigned(became);
    }

    @Override
    public void read(Input in) {
        edit.read(in);
        at.read(in);
        was = in.getUnsigned();
        became = in.getUnsigned();
    }

    @Override
    public void set(Swap other) {
        edit.set(other.edit);
        at.set(other.at);
        was = other.was;
        became = other.became;
    }
}
