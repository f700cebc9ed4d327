// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class OptionName implements Message<OptionName> {
    public String name = "";

    @Override
    public void write(Output out) {
        out.putString(name);
    }

    @Override
    public void read(Input in) {
        name = in.getString();
    }

    @Override
    public void set(OptionName other) {
        name = other.name;
    }
}
