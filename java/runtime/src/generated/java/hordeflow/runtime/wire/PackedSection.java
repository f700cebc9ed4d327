// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class PackedSection implements Message<PackedSection> {
    public final SectionPos at = new SectionPos();
    public final it.unimi.dsi.fastutil.ints.IntArrayList palette = new it.unimi.dsi.fastutil.ints.IntArrayList();
    public int bits;
    public final it.unimi.dsi.fastutil.longs.LongArrayList words = new it.unimi.dsi.fastutil.longs.LongArrayList();

    @Override
    public void write(Output out) {
        at.write(out);
        out.putUnsigned(palette.size());
        for (int i = 0; i < palette.size(); i++) {
            out.putUnsigned(palette.getInt(i));
        }
        out.putUnsignedByte(bits);
        out.putUnsigned(words.size());
        for (int i = 0; i < words.size(); i++) {
            out.putUnsignedLong(words.getLong(i));
        }
    }

    @Override
    public void read(Input in) {
        at.read(in);
        palette.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            palette.add(in.getUnsigned());
        }
        bits = in.getUnsignedByte();
        words.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            words.add(in.getUnsignedLong());
        }
    }

    @Override
    public void set(PackedSection other) {
        at.set(other.at);
        palette.clear();
        palette.addAll(other.palette);
        bits = other.bits;
        words.clear();
        words.addAll(other.words);
    }
}
