// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Reading implements Message<Reading> {
    public Tag tag = Tag.PENDING;
    public int cost;
    public final Cell next = new Cell();

    public enum Tag {
        PENDING,
        UNKNOWN,
        NO_WAY,
        WAY;

        private static final Tag[] ALL = values();

        static Tag read(Input in) {
            return ALL[in.getUnsigned()];
        }
    }

    @Override
    public void write(Output out) {
        out.putUnsigned(tag.ordinal());
        switch (tag) {
            case PENDING -> {
            }
            case UNKNOWN -> {
            }
            case NO_WAY -> {
            }
            case WAY -> {
                out.putUnsigned(cost);
                next.write(out);
            }
        }
    }

    @Override
    public void read(Input in) {
        tag = Tag.read(in);
        switch (tag) {
            case PENDING -> {
            }
            case UNKNOWN -> {
            }
            case NO_WAY -> {
            }
            case WAY -> {
                cost = in.getUnsigned();
                next.read(in);
            }
        }
    }

    @Override
    public void set(Reading other) {
        tag = other.tag;
        switch (tag) {
            case PENDING -> {
            }
            case UNKNOWN -> {
            }
            case NO_WAY -> {
            }
            case WAY -> {
                cost = other.cost;
                next.set(other.next);
            }
        }
    }
}
