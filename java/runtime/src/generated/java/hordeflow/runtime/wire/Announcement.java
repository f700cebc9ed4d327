// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Announcement implements Message<Announcement> {
    public AnnouncementKind kind = AnnouncementKind.WARNING;
    public boolean hasText;
    public String text = "";

    @Override
    public void write(Output out) {
        out.putUnsigned(kind.ordinal());
        out.putBoolean(hasText);
        if (hasText) {
            out.putString(text);
        }
    }

    @Override
    public void read(Input in) {
        kind = AnnouncementKind.read(in);
        hasText = in.getBoolean();
        if (hasText) {
            text = in.getString();
        }
    }

    @Override
    public void set(Announcement other) {
        kind = other.kind;
        hasText = other.hasText;
        if (hasText) {
            text = other.text;
        }
    }
}
