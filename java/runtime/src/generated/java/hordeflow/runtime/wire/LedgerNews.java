// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class LedgerNews implements Message<LedgerNews> {
    public final Rows<Logout> logouts = new Rows<Logout>(Logout::new);
    public final Rows<Newcomer> newcomers = new Rows<Newcomer>(Newcomer::new);
    public final Rows<TrackedChange> changes = new Rows<TrackedChange>(TrackedChange::new);
    public final Rows<WithheldDrop> withheld = new Rows<WithheldDrop>(WithheldDrop::new);
    public boolean hasSavedUntil;
    public long savedUntil;
    public boolean daylight;
    public boolean closing;

    @Override
    public void write(Output out) {
        logouts.write(out);
        newcomers.write(out);
        changes.write(out);
        withheld.write(out);
        out.putBoolean(hasSavedUntil);
        if (hasSavedUntil) {
            out.putUnsignedLong(savedUntil);
        }
        out.putBoolean(daylight);
        out.putBoolean(closing);
    }

    @Override
    public void read(Input in) {
        logouts.read(in);
        newcomers.read(in);
        changes.read(in);
        withheld.read(in);
        hasSavedUntil = in.getBoolean();
        if (hasSavedUntil) {
            savedUntil = in.getUnsignedLong();
        }
        daylight = in.getBoolean();
        closing = in.getBoolean();
    }

    @Override
    public void set(LedgerNews other) {
        logouts.set(other.logouts);
        newcomers.set(other.newcomers);
        changes.set(other.changes);
        withheld.set(other.withheld);
        hasSavedUntil = other.hasSavedUntil;
        if (hasSavedUntil) {
            savedUntil = other.savedUntil;
        }
        daylight = other.daylight;
        closing = other.closing;
    }
}
