// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class BodyIdAndAct implements Message<BodyIdAndAct> {
    public int bodyId;
    public final Act act = new Act();

    @Override
    public void write(Output out) {
        out.putUnsigned(bodyId);
        act.write(out);
    }

    @Override
    public void read(Input in) {
        bodyId = in.getUnsigned();
        act.read(in);
    }

    @Override
    public void set(BodyIdAndAct other) {
        bodyId = other.bodyId;
        act.set(other.act);
    }
}
