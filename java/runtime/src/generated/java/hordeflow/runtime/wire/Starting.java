// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Starting implements Message<Starting> {
    public String configFile = "";

    @Override
    public void write(Output out) {
        out.putString(configFile);
    }

    @Override
    public void read(Input in) {
        configFile = in.getString();
    }

    @Override
    public void set(Starting other) {
        configFile = other.configFile;
    }
}
