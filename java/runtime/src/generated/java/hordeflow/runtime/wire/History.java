// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class History implements Message<History> {
    public final Rows<Entry> entries = new Rows<Entry>(Entry::new);
    public boolean hasOwed;
    public String owed = "";
    public boolean hasHealsIn;
    public long healsIn;
    public boolean owned;

    @Override
    public void write(Output out) {
        entries.write(out);
        out.putBoolean(hasOwed);
        if (hasOwed) {
            out.putString(owed);
        }
        out.putBoolean(hasHealsIn);
        if (hasHealsIn) {
            out.putUnsignedLong(healsIn);
        }
        out.putBoolean(owned);
    }

    @Override
    public void read(Input in) {
        entries.read(in);
        hasOwed = in.getBoolean();
        if (hasOwed) {
            owed = in.getString();
        }
        hasHealsIn = in.getBoolean();
        if (hasHealsIn) {
            healsIn = in.getUnsignedLong();
        }
        owned = in.getBoolean();
    }

    @Override
    public void set(History other) {
        entries.set(other.entries);
        hasOwed = other.hasOwed;
        if (hasOwed) {
            owed = other.owed;
        }
        hasHealsIn = other.hasHealsIn;
        if (hasHealsIn) {
            healsIn = other.healsIn;
        }
        owned = other.owned;
    }
}
