// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Setting implements Message<Setting> {
    public String section = "";
    public String name = "";
    public String help = "";
    public SettingKind kind = SettingKind.SWITCH;
    public String range = "";
    public double min;
    public double max;
    public final it.unimi.dsi.fastutil.objects.ObjectArrayList<String> choices = new it.unimi.dsi.fastutil.objects.ObjectArrayList<String>();
    public boolean listsBlocks;
    public String defaultText = "";
    public String text = "";
    public boolean hasDuration;
    public String duration = "";
    public double number;
    public final it.unimi.dsi.fastutil.objects.ObjectArrayList<String> entries = new it.unimi.dsi.fastutil.objects.ObjectArrayList<String>();

    @Override
    public void write(Output out) {
        out.putString(section);
        out.putString(name);
        out.putString(help);
        out.putUnsigned(kind.ordinal());
        out.putString(range);
        out.putDouble(min);
        out.putDouble(max);
        out.putUnsigned(choices.size());
        for (int i = 0; i < choices.size(); i++) {
            out.putString(choices.get(i));
        }
        out.putBoolean(listsBlocks);
        out.putString(defaultText);
        out.putString(text);
        out.putBoolean(hasDuration);
        if (hasDuration) {
            out.putString(duration);
        }
        out.putDouble(number);
        out.putUnsigned(entries.size());
        for (int i = 0; i < entries.size(); i++) {
            out.putString(entries.get(i));
        }
    }

    @Override
    public void read(Input in) {
        section = in.getString();
        name = in.getString();
        help = in.getString();
        kind = SettingKind.read(in);
        range = in.getString();
        min = in.getDouble();
        max = in.getDouble();
        choices.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            choices.add(in.getString());
        }
        listsBlocks = in.getBoolean();
        defaultText = in.getString();
        text = in.getString();
        hasDuration = in.getBoolean();
        if (hasDuration) {
            duration = in.getString();
        }
        number = in.getDouble();
        entries.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            entries.add(in.getString());
        }
    }

    @Override
    public void set(Setting other) {
        section = other.section;
        name = other.name;
        help = other.help;
        kind = other.kind;
        range = other.range;
        min = other.min;
        max = other.max;
        choices.clear();
        choices.addAll(other.choices);
        listsBlocks = other.listsBlocks;
        defaultText = other.defaultText;
        text = other.text;
        hasDuration = other.hasDuration;
        if (hasDuration) {
            duration = other.duration;
        }
        number = other.number;
        entries.clear();
        entries.addAll(other.entries);
    }
}
