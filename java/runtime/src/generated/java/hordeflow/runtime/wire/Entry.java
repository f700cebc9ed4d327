// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Entry implements Message<Entry> {
    public EntryKind kind = EntryKind.BROKE;
    public String was = "";
    public String became = "";
    public long ticksAgo;
    public long unixSeconds;
    public boolean hasPlayer;
    public String player = "";

    @Override
    public void write(Output out) {
        out.putUnsigned(kind.ordinal());
        out.putString(was);
        out.putString(became);
        out.putUnsignedLong(ticksAgo);
        out.putUnsignedLong(unixSeconds);
        out.putBoolean(hasPlayer);
        if (hasPlayer) {
            out.putString(player);
        }
    }

    @Override
    public void read(Input in) {
        kind = EntryKind.read(in);
        was = in.getString();
        became = in.getString();
        ticksAgo = in.getUnsignedLong();
        unixSeconds = in.getUnsignedLong();
        hasPlayer = in.getBoolean();
        if (hasPlayer) {
            player = in.getString();
        }
    }

    @Override
    public void set(Entry other) {
        kind = other.kind;
        was = other.was;
        became = other.became;
        ticksAgo = other.ticksAgo;
        unixSeconds = other.unixSeconds;
        hasPlayer = other.hasPlayer;
        if (hasPlayer) {
            player = other.player;
        }
    }
}
