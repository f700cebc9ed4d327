// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class OptionChange implements Message<OptionChange> {
    public String name = "";
    public String value = "";

    @Override
    public void write(Output out) {
        out.putString(name);
        out.putString(value);
    }

    @Override
    public void read(Input in) {
        name = in.getString();
        value = in.getString();
    }

    @Override
    public void set(OptionChange other) {
        name = other.name;
        value = other.value;
    }
}
