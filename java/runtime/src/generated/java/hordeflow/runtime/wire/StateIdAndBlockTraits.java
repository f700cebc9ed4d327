// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class StateIdAndBlockTraits implements Message<StateIdAndBlockTraits> {
    public int stateId;
    public final BlockTraits blockTraits = new BlockTraits();

    @Override
    public void write(Output out) {
        out.putUnsigned(stateId);
        blockTraits.write(out);
    }

    @Override
    public void read(Input in) {
        stateId = in.getUnsigned();
        blockTraits.read(in);
    }

    @Override
    public void set(StateIdAndBlockTraits other) {
        stateId = other.stateId;
        blockTraits.set(other.blockTraits);
    }
}
