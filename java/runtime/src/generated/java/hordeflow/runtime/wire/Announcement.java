// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Announcement implements Message<Announcement> {
    public AnnouncementKind kind = AnnouncementKind.WARNING;
    public boolean hasText;
    public String text = "";
    public boolean hasPlayers;
    public final it.unimi.dsi.fastutil.ints.IntArrayList players = new it.unimi.dsi.fastutil.ints.IntArrayList();

    @Override
    public void write(Output out) {
        out.putUnsigned(kind.ordinal());
        out.putBoolean(hasText);
        if (hasText) {
            out.putString(text);
        }
        out.putBoolean(hasPlayers);
        if (hasPlayers) {
            out.putUnsigned(players.size());
            for (int i = 0; i < players.size(); i++) {
                out.putUnsigned(players.getInt(i));
            }
        }
    }

    @Override
    public void read(Input in) {
        kind = AnnouncementKind.read(in);
        hasText = in.getBoolean();
        if (hasText) {
            text = in.getString();
        }
        hasPlayers = in.getBoolean();
        if (hasPlayers) {
            players.clear();
            for (int left = in.getUnsigned(); left > 0; left--) {
                players.add(in.getUnsigned());
            }
        }
    }

    @Override
    public void set(Announcement other) {
        kind = other.kind;
        hasText = other.hasText;
        if (hasText) {
            text = other.text;
        }
        hasPlayers = other.hasPlayers;
        if (hasPlayers) {
            players.clear();
            players.addAll(other.players);
        }
    }
}
