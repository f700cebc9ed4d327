// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Cause implements Message<Cause> {
    public Tag tag = Tag.ORDER;
    public final Cell order = new Cell();

    public enum Tag {
        ORDER,
        PHYSICS,
        OTHER;

        private static final Tag[] ALL = values();

        static Tag read(Input in) {
            return ALL[in.getUnsigned()];
        }
    }

    @Override
    public void write(Output out) {
        out.putUnsigned(tag.ordinal());
        switch (tag) {
            case ORDER -> {
                order.write(out);
            }
            case PHYSICS -> {
            }
            case OTHER -> {
            }
        }
    }

    @Override
    public void read(Input in) {
        tag = Tag.read(in);
        switch (tag) {
            case ORDER -> {
                order.read(in);
            }
            case PHYSICS -> {
            }
            case OTHER -> {
            }
        }
    }

    @Override
    public void set(Cause other) {
        tag = other.tag;
        switch (tag) {
            case ORDER -> {
                order.set(other.order);
            }
            case PHYSICS -> {
            }
            case OTHER -> {
            }
        }
    }
}
