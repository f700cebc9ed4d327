// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class InspectRequest implements Message<InspectRequest> {
    public int body;

    @Override
    public void write(Output out) {
        out.putUnsigned(body);
    }

    @Override
    public void read(Input in) {
        body = in.getUnsigned();
    }

    @Override
    public void set(InspectRequest other) {
        body = other.body;
    }
}
