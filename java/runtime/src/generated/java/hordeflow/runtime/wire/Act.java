// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Act implements Message<Act> {
    public Tag tag = Tag.LEAP;
    public final Vec3 leap = new Vec3();
    public final Vec3 stroke = new Vec3();
    public final Cell swing = new Cell();
    public int prey;
    public float damage;
    public float drown;

    public enum Tag {
        LEAP,
        STROKE,
        SWING,
        GNAW,
        DROWN;

        private static final Tag[] ALL = values();

        static Tag read(Input in) {
            return ALL[in.getUnsigned()];
        }
    }

    @Override
    public void write(Output out) {
        out.putUnsigned(tag.ordinal());
        switch (tag) {
            case LEAP -> {
                leap.write(out);
            }
            case STROKE -> {
                stroke.write(out);
            }
            case SWING -> {
                swing.write(out);
            }
            case GNAW -> {
                out.putUnsigned(prey);
                out.putFloat(damage);
            }
            case DROWN -> {
                out.putFloat(drown);
            }
        }
    }

    @Override
    public void read(Input in) {
        tag = Tag.read(in);
        switch (tag) {
            case LEAP -> {
                leap.read(in);
            }
            case STROKE -> {
                stroke.read(in);
            }
            case SWING -> {
                swing.read(in);
            }
            case GNAW -> {
                prey = in.getUnsigned();
                damage = in.getFloat();
            }
            case DROWN -> {
                drown = in.getFloat();
            }
        }
    }

    @Override
    public void set(Act other) {
        tag = other.tag;
        switch (tag) {
            case LEAP -> {
                leap.set(other.leap);
            }
            case STROKE -> {
                stroke.set(other.stroke);
            }
            case SWING -> {
                swing.set(other.swing);
            }
            case GNAW -> {
                prey = other.prey;
                damage = other.damage;
            }
            case DROWN -> {
                drown = other.drown;
            }
        }
    }
}
