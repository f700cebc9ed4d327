// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Landing implements Message<Landing> {
    public Tag tag = Tag.DONE;
    public int done;

    public enum Tag {
        DONE,
        MISSED,
        LOST;

        private static final Tag[] ALL = values();

        static Tag read(Input in) {
            return ALL[in.getUnsigned()];
        }
    }

    @Override
    public void write(Output out) {
        out.putUnsigned(tag.ordinal());
        switch (tag) {
            case DONE -> {
                out.putUnsigned(done);
            }
            case MISSED -> {
            }
            case LOST -> {
            }
        }
    }

    @Override
    public void read(Input in) {
        tag = Tag.read(in);
        switch (tag) {
            case DONE -> {
                done = in.getUnsigned();
            }
            case MISSED -> {
            }
            case LOST -> {
            }
        }
    }

    @Override
    public void set(Landing other) {
        tag = other.tag;
        switch (tag) {
            case DONE -> {
                done = other.done;
            }
            case MISSED -> {
            }
            case LOST -> {
            }
        }
    }
}
