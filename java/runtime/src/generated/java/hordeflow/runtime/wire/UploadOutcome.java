// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class UploadOutcome implements Message<UploadOutcome> {
    public int body;
    public boolean hasMob;
    public final Packed mob = new Packed();

    @Override
    public void write(Output out) {
        out.putUnsigned(body);
        out.putBoolean(hasMob);
        if (hasMob) {
            mob.write(out);
        }
    }

    @Override
    public void read(Input in) {
        body = in.getUnsigned();
        hasMob = in.getBoolean();
        if (hasMob) {
            mob.read(in);
        }
    }

    @Override
    public void set(UploadOutcome other) {
        body = other.body;
        hasMob = other.hasMob;
        if (hasMob) {
            mob.set(other.mob);
        }
    }
}
