// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class FieldView implements Message<FieldView> {
    public int id;
    public boolean hasPrey;
    public int prey;
    public final Vec3 goal = new Vec3();
    public long hunters;
    public int generation;

    @Override
    public void write(Output out) {
        out.putUnsigned(id);
        out.putBoolean(hasPrey);
        if (hasPrey) {
            out.putUnsigned(prey);
        }
        goal.write(out);
        out.putUnsignedLong(hunters);
        out.putUnsigned(generation);
    }

    @Override
    public void read(Input in) {
        id = in.getUnsigned();
        hasPrey = in.getBoolean();
        if (hasPrey) {
            prey = in.getUnsigned();
        }
        goal.read(in);
        hunters = in.getUnsignedLong();
        generation = in.getUnsigned();
    }

    @Override
    public void set(FieldView other) {
        id = other.id;
        hasPrey = other.hasPrey;
        if (hasPrey) {
            prey = other.prey;
        }
        goal.set(other.goal);
        hunters = other.hunters;
        generation = other.generation;
    }
}
