// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Opening implements Message<Opening> {
    public long seed;
    public String dimension = "";
    public boolean hasStoreFile;
    public String storeFile = "";

    @Override
    public void write(Output out) {
        out.putUnsignedLong(seed);
        out.putString(dimension);
        out.putBoolean(hasStoreFile);
        if (hasStoreFile) {
            out.putString(storeFile);
        }
    }

    @Override
    public void read(Input in) {
        seed = in.getUnsignedLong();
        dimension = in.getString();
        hasStoreFile = in.getBoolean();
        if (hasStoreFile) {
            storeFile = in.getString();
        }
    }

    @Override
    public void set(Opening other) {
        seed = other.seed;
        dimension = other.dimension;
        hasStoreFile = other.hasStoreFile;
        if (hasStoreFile) {
            storeFile = other.storeFile;
        }
    }
}
