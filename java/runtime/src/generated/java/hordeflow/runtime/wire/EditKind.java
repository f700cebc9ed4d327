// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class EditKind implements Message<EditKind> {
    public Tag tag = Tag.BREAK;
    public int by;
    public boolean drops;
    public boolean onlyIfEmpty;
    public boolean sparesDecorations;
    public double power;

    public enum Tag {
        BREAK,
        PLACE,
        PILLAR,
        EXPIRE;

        private static final Tag[] ALL = values();

        static Tag read(Input in) {
            return ALL[in.getUnsigned()];
        }
    }

    @Override
    public void write(Output out) {
        out.putUnsigned(tag.ordinal());
        switch (tag) {
            case BREAK -> {
                out.putUnsigned(by);
                out.putBoolean(drops);
                out.putBoolean(onlyIfEmpty);
                out.putBoolean(sparesDecorations);
            }
            case PLACE -> {
                out.putUnsigned(by);
            }
            case PILLAR -> {
                out.putUnsigned(by);
                out.putDouble(power);
            }
            case EXPIRE -> {
            }
        }
    }

    @Override
    public void read(Input in) {
        tag = Tag.read(in);
        switch (tag) {
            case BREAK -> {
                by = in.getUnsigned();
                drops = in.getBoolean();
                onlyIfEmpty = in.getBoolean();
                sparesDecorations = in.getBoolean();
            }
            case PLACE -> {
                by = in.getUnsigned();
            }
            case PILLAR -> {
                by = in.getUnsigned();
                power = in.getDouble();
            }
            case EXPIRE -> {
            }
        }
    }

    @Override
    public void set(EditKind other) {
        tag = other.tag;
        switch (tag) {
            case BREAK -> {
                by = other.by;
                drops = other.drops;
                onlyIfEmpty = other.onlyIfEmpty;
                sparesDecorations = other.sparesDecorations;
            }
            case PLACE -> {
                by = other.by;
            }
            case PILLAR -> {
                by = other.by;
                power = other.power;
            }
            case EXPIRE -> {
            }
        }
    }
}
