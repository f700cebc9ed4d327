package hordeflow.runtime.wire;

public final class Cell {
    public int x;
    public int y;
    public int z;

    public void set(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }
}
