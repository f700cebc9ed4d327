// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Upload implements Message<Upload> {
    public int body;
    public double range;

    @Override
    public void write(Output out) {
        out.putUnsigned(body);
        out.putDouble(range);
    }

    @Override
    public void read(Input in) {
        body = in.getUnsigned();
        range = in.getDouble();
    }

    @Override
    public void set(Upload other) {
        body = other.body;
        range = other.range;
    }
}
