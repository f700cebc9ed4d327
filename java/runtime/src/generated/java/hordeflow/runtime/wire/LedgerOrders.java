// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class LedgerOrders implements Message<LedgerOrders> {
    public final Rows<Ownership> ownership = new Rows<Ownership>(Ownership::new);
    public final Rows<Repair> repairs = new Rows<Repair>(Repair::new);

    @Override
    public void write(Output out) {
        ownership.write(out);
        repairs.write(out);
    }

    @Override
    public void read(Input in) {
        ownership.read(in);
        repairs.read(in);
    }

    @Override
    public void set(LedgerOrders other) {
        ownership.set(other.ownership);
        repairs.set(other.repairs);
    }
}
