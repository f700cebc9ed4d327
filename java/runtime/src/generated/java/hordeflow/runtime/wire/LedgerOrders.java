// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class LedgerOrders implements Message<LedgerOrders> {
    public long changesSeen;
    public final Rows<TrackingOrder> tracking = new Rows<TrackingOrder>(TrackingOrder::new);
    public final Rows<Repair> repairs = new Rows<Repair>(Repair::new);
    public final Rows<Refund> refunds = new Rows<Refund>(Refund::new);

    @Override
    public void write(Output out) {
        out.putUnsignedLong(changesSeen);
        tracking.write(out);
        repairs.write(out);
        refunds.write(out);
    }

    @Override
    public void read(Input in) {
        changesSeen = in.getUnsignedLong();
        tracking.read(in);
        repairs.read(in);
        refunds.read(in);
    }

    @Override
    public void set(LedgerOrders other) {
        changesSeen = other.changesSeen;
        tracking.set(other.tracking);
        repairs.set(other.repairs);
        refunds.set(other.refunds);
    }
}
