// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Newcomer implements Message<Newcomer> {
    public int prey;
    public final Identity identity = new Identity();
    public String name = "";
    public int age;

    @Override
    public void write(Output out) {
        out.putUnsigned(prey);
        identity.write(out);
        out.putString(name);
        out.putUnsigned(age);
    }

    @Override
    public void read(Input in) {
        prey = in.getUnsigned();
        identity.read(in);
        name = in.getString();
        age = in.getUnsigned();
    }

    @Override
    public void set(Newcomer other) {
        prey = other.prey;
        identity.set(other.identity);
        name = other.name;
        age = other.age;
    }
}
