// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Clause implements Message<Clause> {
    public String key = "";
    public final it.unimi.dsi.fastutil.objects.ObjectArrayList<String> arguments = new it.unimi.dsi.fastutil.objects.ObjectArrayList<String>();

    @Override
    public void write(Output out) {
        out.putString(key);
        out.putUnsigned(arguments.size());
        for (int i = 0; i < arguments.size(); i++) {
            out.putString(arguments.get(i));
        }
    }

    @Override
    public void read(Input in) {
        key = in.getString();
        arguments.clear();
        for (int left = in.getUnsigned(); left > 0; left--) {
            arguments.add(in.getString());
        }
    }

    @Override
    public void set(Clause other) {
        key = other.key;
        arguments.clear();
        arguments.addAll(other.arguments);
    }
}
