// Written by `make wire` from the Rust types. Do not edit.
package hordeflow.runtime.wire;

public final class Cell implements Message<Cell> {
    public int x;
    public int y;
    public int z;

    public void set(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    @Override
    public void write(Output out) {
        out.putSigned(x);
        out.putSigned(y);
        out.putSigned(z);
    }

    @Override
    public void read(Input in) {
        x = in.getSigned();
        y = in.getSigned();
        z = in.getSigned();
    }

    @Override
    public void set(Cell other) {
        x = other.x;
        y = other.y;
        z = other.z;
    }
}
