// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Orders implements Message<Orders> {
    public final Rows<SectionPos> unwatch = new Rows<SectionPos>(SectionPos::new);
    public final Rows<SectionPos> watch = new Rows<SectionPos>(SectionPos::new);
    public final it.unimi.dsi.fastutil.ints.IntArrayList releases = new it.unimi.dsi.fastutil.ints.IntArrayList();
    public final it.unimi.dsi.fastutil.ints.IntArrayList ownSenses = new it.unimi.dsi.fastutil.ints.IntArrayList();
    public final Rows<Drive> drives = new Rows<Drive>(Drive::new);
    public final Rows<BodyIdAndAct> acts = new Rows<BodyIdAndAct>(BodyIdAndAct::new);
    public final Rows<Crack> cracks = new Rows<Crack>(Crack::new);
    public final Rows<Edit> edits = new Rows<Edit>(Edit::new);
    public final HandoverOrders handover = new HandoverOrders();
    public final LedgerOrders ledger = new LedgerOrders();
    public final NightOrders night = new NightOrders();
    public boolean restaged;
    public boolean quiet;

    @Override
    public void write(Output out) {
        unwatch.write(out);
        watch.write(out);
        out.putUnsigned(releases.size());
        for (int i = 0; i < releases.size(); i++) {
            out.putUnsigned(releases.getInt(i));
        }
        out.putUnsigned(ownSenses.size());
        for (int i = 0; i < ownSenses.size(); i++) {
            out.putUnsigned(ownSenses.getInt(i));
        }
        drives.write(out);
        acts.write(out);
        cracks.write(out);
        edits.write(out);
        handover.write(out);
        ledger.write(out);
        night.write(out);
        out.putBoolean(restaged);
        out.putBoolean(quiet);
    }

    @Override
    public void read(Input in) {
        unwatch.read(in);
        watch.read(in);
        releases.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            releases.add(in.getUnsigned());
        }
        ownSenses.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            ownSenses.add(in.getUnsigned());
        }
        drives.read(in);
        acts.read(in);
        cracks.read(in);
        edits.read(in);
        handover.read(in);
        ledger.read(in);
        night.read(in);
        restaged = in.getBoolean();
        quiet = in.getBoolean();
    }

    @Override
    public void set(Orders other) {
        unwatch.set(other.unwatch);
        watch.set(other.watch);
        releases.clear();
        releases.addAll(other.releases);
        ownSenses.clear();
        ownSenses.addAll(other.ownSenses);
        drives.set(other.drives);
        acts.set(other.acts);
        cracks.set(other.cracks);
        edits.set(other.edits);
        handover.set(other.handover);
        ledger.set(other.ledger);
        night.set(other.night);
        restaged = other.restaged;
        quiet = other.quiet;
    }
}
