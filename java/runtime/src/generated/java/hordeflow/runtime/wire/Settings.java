// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Settings implements Message<Settings> {
    public boolean applied;
    public final Rows<LogLine> messages = new Rows<LogLine>(LogLine::new);
    public final Rows<Setting> options = new Rows<Setting>(Setting::new);
    public final Rows<BlockEntry> blockEntries = new Rows<BlockEntry>(BlockEntry::new);

    @Override
    public void write(Output out) {
        out.putBoolean(applied);
        messages.write(out);
        options.write(out);
        blockEntries.write(out);
    }

    @Override
    public void read(Input in) {
        applied = in.getBoolean();
        messages.read(in);
        options.read(in);
        blockEntries.read(in);
    }

    @Override
    public void set(Settings other) {
        applied = other.applied;
        messages.set(other.messages);
        options.set(other.options);
        blockEntries.set(other.blockEntries);
    }
}
