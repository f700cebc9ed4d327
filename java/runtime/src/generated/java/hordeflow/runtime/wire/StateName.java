// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class StateName implements Message<StateName> {
    public int state;
    public String name = "";

    @Override
    public void write(Output out) {
        out.putUnsigned(state);
        out.putString(name);
    }

    @Override
    public void read(Input in) {
        state = in.getUnsigned();
        name = in.getString();
    }

    @Override
    public void set(StateName other) {
        state = other.state;
        name = other.name;
    }
}
