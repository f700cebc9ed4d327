// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Cue implements Message<Cue> {
    public Tag tag = Tag.WARNING;
    public int number;
    public int waves;
    public String stage = "";
    public final Cell breach = new Cell();

    public enum Tag {
        WARNING,
        WAVE,
        END,
        STAGE,
        BREACH;

        private static final Tag[] ALL = values();

        static Tag read(Input in) {
            return ALL[in.getUnsigned()];
        }
    }

    @Override
    public void write(Output out) {
        out.putUnsigned(tag.ordinal());
        switch (tag) {
            case WARNING -> {
            }
            case WAVE -> {
                out.putUnsigned(number);
                out.putUnsigned(waves);
            }
            case END -> {
            }
            case STAGE -> {
                out.putString(stage);
            }
            case BREACH -> {
                breach.write(out);
            }
        }
    }

    @Override
    public void read(Input in) {
        tag = Tag.read(in);
        switch (tag) {
            case WARNING -> {
            }
            case WAVE -> {
                number = in.getUnsigned();
                waves = in.getUnsigned();
            }
            case END -> {
            }
            case STAGE -> {
                stage = in.getString();
            }
            case BREACH -> {
                breach.read(in);
            }
        }
    }

    @Override
    public void set(Cue other) {
        tag = other.tag;
        switch (tag) {
            case WARNING -> {
            }
            case WAVE -> {
                number = other.number;
                waves = other.waves;
            }
            case END -> {
            }
            case STAGE -> {
                stage = other.stage;
            }
            case BREACH -> {
                breach.set(other.breach);
            }
        }
    }
}
