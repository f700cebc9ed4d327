// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Saved implements Message<Saved> {
    public final it.unimi.dsi.fastutil.bytes.ByteArrayList bytes = new it.unimi.dsi.fastutil.bytes.ByteArrayList();

    @Override
    public void write(Output out) {
        out.putUnsigned(bytes.size());
        for (int i = 0; i < bytes.size(); i++) {
            out.putByte(bytes.getByte(i));
        }
    }

    @Override
    public void read(Input in) {
        bytes.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            bytes.add(in.getByte());
        }
    }

    @Override
    public void set(Saved other) {
        bytes.clear();
        bytes.addAll(other.bytes);
    }
}
