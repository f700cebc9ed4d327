// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Newcomer implements Message<Newcomer> {
    public int prey;
    public String name = "";
    public int age;

    @Override
    public void write(Output out) {
        out.putUnsigned(prey);
        out.putString(name);
        out.putUnsigned(age);
    }

    @Override
    public void read(Input in) {
        prey = in.getUnsigned();
        name = in.getString();
        age = in.getUnsigned();
    }

    @Override
    public void set(Newcomer other) {
        prey = other.prey;
        name = other.name;
        age = other.age;
    }
}
