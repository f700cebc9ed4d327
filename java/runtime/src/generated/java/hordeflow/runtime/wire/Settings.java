// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Settings implements Message<Settings> {
    public boolean applied;
    public final Rows<LogLine> messages = new Rows<LogLine>(LogLine::new);
    public final it.unimi.dsi.fastutil.objects.ObjectArrayList<String> problems = new it.unimi.dsi.fastutil.objects.ObjectArrayList<String>();
    public final Rows<Setting> options = new Rows<Setting>(Setting::new);
    public final Rows<BlockEntry> blockEntries = new Rows<BlockEntry>(BlockEntry::new);

    @Override
    public void write(Output out) {
        out.putBoolean(applied);
        messages.write(out);
        out.putUnsigned(problems.size());
        for (int i = 0; i < problems.size(); i++) {
            out.putString(problems.get(i));
        }
        options.write(out);
        blockEntries.write(out);
    }

    @Override
    public void read(Input in) {
        applied = in.getBoolean();
        messages.read(in);
        problems.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            problems.add(in.getString());
        }
        options.read(in);
        blockEntries.read(in);
    }

    @Override
    public void set(Settings other) {
        applied = other.applied;
        messages.set(other.messages);
        problems.clear();
        problems.addAll(other.problems);
        options.set(other.options);
        blockEntries.set(other.blockEntries);
    }
}
